#include "kernels/banded/tridiagonal.hpp"

#include "kernels/auxiliary/tiling.hpp"
#include "kernels/banded/group.hpp"

namespace tephra::kernels {
namespace {

#include "kernels/banded/tridiagonal_shared.cl"

/// The kernel's padding counts on this.
constexpr Index least_length = 8;
/// A tile takes so much of each diagonal, to use the whole of a cache line.
constexpr Index line_bytes = 128;
/// An item's turns for each row and pass, at most: to load it, for its step, and to store it.
constexpr Index turns_for_a_row = 3;

/// A batch of systems, whose diagonal has elements of type D.
template <Scalar T, class D>
class Systems {
 public:
  Systems(Queue& q, Vector<T> lower, Vector<D> diagonal, Vector<T> upper, Matrix<T> B,
          DeviceInfo info)
      : q_(q),
        group_(band_group<T>(q)),
        nothing_(q.pool(), 1),
        lower_(loadable(as_column(lower))),
        diagonal_(as_column(diagonal)),
        upper_(loadable(as_column(upper))),
        B_(loadable(B)),
        info_(as_column(info.first_failure)) {}

  /// The rows of each launch.
  std::vector<Range> stretches() const {
    return blocks(diagonal_.rows, power_at_most(group_.turns / turns_for_a_row / 2));
  }

  /// Takes these columns of B through the passes from `first` to `last`.
  void run(Pass first, Pass last, Range rows, Range cols, bool keeps_factors = false) const {
    if (cols.empty()) return;
    const Index members = diagonal_.batch.count, lanes = std::max(members, cols.size());
    const auto by_lanes = [&]<class U>(Matrix<U> X) {
      X.cols = cols.size();
      if (members >= cols.size()) {
        std::swap(X.cols, X.batch.count);
        std::swap(X.col_stride, X.batch.stride);
      }
      return X;
    };
    // The tile has four arrays, with an eighth more for padding.
    const Index slots = std::max(least_length, power_at_most(group_.room * 2 / 9));
    const Index whole = std::max(least_length, power_above(rows.size()));
    const Index shortest = std::min({line_bytes / Index{sizeof(T)}, whole, slots});
    const Index wanted = power_above(ceil_div(members * cols.size(), group_.filling));
    const Index together = std::min({wanted, power_above(lanes), group_.items, slots / shortest});
    const Passes passes{rows.begin,
                        rows.end,
                        keeps_factors,
                        static_cast<int>(first),
                        static_cast<int>(last),
                        narrow(together),
                        narrow(std::min(whole, slots / together))};
    launch(q_,
           {"banded/tridiagonal.cl", "tridiagonal",
            defines<T>({{"HAS_REAL_DIAGONAL", !std::is_same_v<T, D>},
                        {"ITEMS", group_.items},
                        {"SLOTS", slots}})},
           {ceil_div(lanes, together) * std::min(members, cols.size()), group_.items},
           by_lanes(lower_), by_lanes(diagonal_), by_lanes(upper_), by_lanes(B_.col_block(cols)),
           by_lanes(info_), passes);
  }

  void run_down(Pass pass, Range cols, bool keeps_factors = false) const {
    for (const Range rows : stretches()) run(pass, pass, rows, cols, keeps_factors);
  }

  void run_up(Pass pass, Range cols) const {
    const auto all = stretches();
    for (auto rows = all.rbegin(); rows != all.rend(); ++rows) run(pass, pass, *rows, cols);
  }

 private:
  /// A guarded load needs an address, even in an operand that is empty.
  Matrix<T> loadable(Matrix<T> X) const {
    if (!X.empty()) return X;
    return {nothing_.buffer(), 0, 0, 1, 1, 0, false, {X.batch.count, 0}};
  }

  Queue& q_;
  BandGroup group_;
  Workspace<T> nothing_;
  Matrix<T> lower_;
  Matrix<D> diagonal_;
  Matrix<T> upper_, B_;
  Matrix<cl_int> info_;
};

}  // namespace

/// LAPACK's storage has no room for the multipliers, so each column of B finds them anew. The first
/// column stores the factors, and so comes last.
template <Scalar T>
void gtsv(Queue& q, Vector<T> dl, Vector<T> d, Vector<T> du, Matrix<T> B, DeviceInfo info) {
  if (d.empty()) return;
  const Systems<T, T> systems(q, dl, d, du, B, info);
  const auto stretches = systems.stretches();
  const Range first{0, 1}, others{1, B.cols};
  if (stretches.size() == 1 && B.cols == 1)
    return systems.run(Pass::eliminate, Pass::substitute, stretches[0], first, true);
  for (const Range rows : stretches) {
    systems.run(Pass::eliminate, Pass::eliminate, rows, others);
    systems.run(Pass::eliminate, Pass::eliminate, rows, first, true);
  }
  systems.run_up(Pass::substitute, B.all_cols());
}

template <Scalar T>
void ptsv(Queue& q, Vector<Real<T>> d, Vector<T> e, Matrix<T> B, DeviceInfo info) {
  if (d.empty()) return;
  const Systems<T, Real<T>> systems(q, e, d, e({0, 0}), B, info);
  const auto stretches = systems.stretches();
  const Range first{0, 1};
  if (stretches.size() == 1 && B.cols == 1)
    return systems.run(Pass::factor_definite, Pass::solve_upper, stretches[0], first, true);
  systems.run_down(Pass::factor_definite, first, true);
  systems.run_down(Pass::solve_lower, B.all_cols());
  systems.run_up(Pass::solve_upper, B.all_cols());
}

#define INSTANTIATE(T)                                                                   \
  template void gtsv<T>(Queue&, Vector<T>, Vector<T>, Vector<T>, Matrix<T>, DeviceInfo); \
  template void ptsv<T>(Queue&, Vector<Real<T>>, Vector<T>, Matrix<T>, DeviceInfo);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
