// The multishift QR iteration of Braman, Byers and Mathias, "The multishift QR algorithm. Part I:
// Maintaining well-focused shifts and level 3 performance", SIAM J. Matrix Anal. Appl. 23 (2002).
// Its chains of bulges are those of Granat, Kågström and Kressner, "A novel parallel QR algorithm
// for hybrid distributed memory HPC systems", SIAM J. Sci. Comput. 32 (2010).
#include "magma/schur/hseqr.hpp"

#include "control/host_lapack.hpp"
#include "kernels/schur/sweep.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/auxiliary/norms.hpp"
#include "magma/eigen/driver.hpp"
#include "magma/schur/similarity.hpp"

namespace tephra {
namespace {

/// Whether element (i, i - 1) may be taken for zero, by the test of Ahues and Tisseur.
template <Scalar T>
bool is_negligible(const MainDiagonals<T>& H, Index i, Real<T> tiny) {
  using R = Real<T>;
  constexpr R epsilon = std::numeric_limits<R>::epsilon();
  const R below = std::abs(H.below(i)), own = std::abs(H.on(i));
  if (below <= tiny) return true;
  R nearby = std::abs(H.on(i - 1)) + own;
  if (nearby == 0) nearby = std::abs(H.below(i - 1)) + std::abs(H.below(i + 1));
  if (below > epsilon * nearby) return false;
  const auto [least_off, most_off] = std::minmax({below, std::abs(H.above(i))});
  const auto [least_on, most_on] = std::minmax({own, std::abs(H.on(i - 1) - H.on(i))});
  const R scale = most_off + most_on;
  return least_off * (most_off / scale) <= std::max(tiny, epsilon * (least_on * (most_on / scale)));
}

/// The smallest of a window's first `count` eigenvalues, in pairs, with the largest of them first.
template <Scalar T>
std::vector<kernels::Shifts<Real<T>>> shifts_from(const Window<T>& window, Index count,
                                                  Index bulges) {
  using Number = Complex<Real<T>>;
  std::vector<Number> values;
  for (Index i = 0; i < count; i += 1 + window.starts_pair(i))
    values.push_back(window.eigenvalue(i));
  std::ranges::stable_sort(values, {}, [](Number value) { return std::abs(value); });
  std::vector<kernels::Shifts<Real<T>>> shifts;
  std::optional<Number> single;
  for (const Number value : values) {
    if (std::ssize(shifts) == bulges) break;
    if (!is_complex<T> && value.imag() != 0) {
      shifts.push_back({value, std::conj(value)});
    } else if (single) {
      shifts.push_back({value, *std::exchange(single, {})});
    } else {
      single = value;
    }
  }
  std::ranges::reverse(shifts);
  return shifts;
}

/// LAPACK's shifts for an iteration that is caught in a cycle.
template <Scalar T>
std::vector<kernels::Shifts<Real<T>>> exceptional_shifts(const MainDiagonals<T>& H, Range block,
                                                         Index bulges) {
  using R = Real<T>;
  constexpr Complex<R> direction{0.75, 0.66};
  std::vector<kernels::Shifts<R>> shifts;
  for (Index i = block.end - 1; i > block.begin && std::ssize(shifts) < bulges; i -= 2) {
    const R size = std::abs(H.below(i)) + std::abs(H.below(i - 1));
    shifts.push_back({H.on(i) + size * direction, H.on(i) + size * std::conj(direction)});
  }
  return shifts;
}

/// Works on the last block of H that has no negligible element below its diagonal.
template <Scalar T>
class Iteration {
  using R = Real<T>;

 public:
  Iteration(Queue& q, const SchurTuning& tuning, SchurJob job, Range active, Matrix<T> H,
            Matrix<T> Z)
      : q_(q),
        tuning_(tuning),
        job_(job),
        H_(H),
        Z_(Z),
        active_(active),
        block_(active),
        tiny_(std::numeric_limits<R>::min() / std::numeric_limits<R>::epsilon() *
              static_cast<R>(active.size())),
        sweeper_(q, tuning),
        similarity_(q, H, Z, job == SchurJob::form) {}

  /// Returns LAPACK's info.
  Index run() {
    while (block_.end > active_.begin && step()) {
      if (block_.empty()) block_.begin = active_.begin;
    }
    similarity_.catch_up();
    return block_.end > active_.begin ? block_.end : 0;
  }

 private:
  /// A window that deflates nothing is doubled now and then. At worst it takes in the whole block,
  /// so the iteration converges whenever LAPACK's does.
  Index window_order() const { return tuning_.window << (stalls_ / 5); }

  /// Returns false if the host's LAPACK has given up.
  bool step() {
    const MainDiagonals<T> diagonals(q_, H_, block_);
    split(diagonals);
    const Range rows{std::max(block_.begin, block_.end - window_order()), block_.end};
    const T link = rows.begin > block_.begin ? diagonals.below(rows.begin) : T{0};

    Window<T> window = similarity_.fetch(rows);
    const bool has_converged = window.to_schur_form();
    if (!has_converged && rows.begin == block_.begin) return false;
    const Index kept = has_converged ? window.deflate(link, tiny_) : rows.size();
    auto shifts = shifts_from(window, has_converged ? kept : 0, tuning_.bulges);

    const Index deflated = rows.size() - kept;
    stalls_ = deflated > 0 ? 0 : stalls_ + 1;
    if (deflated > 0) {
      if (link != T{0}) set_below(rows.begin, window.close(kept, link));
      similarity_.put_back(window, rows, block_.begin);
      block_.end -= deflated;
    }
    // After a good harvest, another window is likely to deflate more than a sweep would bring.
    constexpr Index good_percent = 30;
    if (100 * deflated > good_percent * rows.size() || block_.size() <= tuning_.window) return true;
    if (shifts.empty() || stalls_ % 6 == 5)
      shifts = exceptional_shifts(diagonals, block_, tuning_.bulges);
    similarity_.catch_up();
    const Matrix<T> vectors = Z_.empty() ? Z_ : Z_.col_block(block_);
    if (job_ == SchurJob::form) {
      sweeper_.sweep(H_, block_, vectors, std::move(shifts));
    } else {
      sweeper_.sweep(H_(block_, block_), {0, block_.size()}, vectors, std::move(shifts));
    }
    return true;
  }

  /// Starts the block at a negligible element: the last, or an earlier one if that lets the host
  /// finish several small blocks in one window.
  void split(const MainDiagonals<T>& diagonals) {
    const Index reach = block_.end - window_order();
    if (block_.begin >= reach) return;
    Index begin = block_.begin;
    for (Index i = block_.end - 1; i > block_.begin && (begin == block_.begin || i >= reach); --i) {
      if (is_negligible(diagonals, i, tiny_)) begin = i;
    }
    if (diagonals.below(begin) != T{0}) set_below(begin, 0);
    block_.begin = begin;
  }

  void set_below(Index i, T value) { laset<T>(q_, {}, value, value, H_({i, i + 1}, {i - 1, i})); }

  Queue& q_;
  SchurTuning tuning_;
  SchurJob job_;
  Matrix<T> H_, Z_;
  Range active_, block_;
  R tiny_;
  Index stalls_ = 0;  ///< windows in a row that have deflated nothing
  kernels::Sweeper<T> sweeper_;
  Similarity<T> similarity_;
};

template <Scalar T>
Eigenvalues<T> iterate_on_host(Queue& q, SchurJob job, Range active, Matrix<T> H, Matrix<T> Z) {
  const Index n = H.rows;
  HostCopy<T> form(n, n), vectors(Z.rows, Z.cols);
  fetch<T>(q, H, form.matrix());
  fetch<T>(q, Z, vectors.matrix());
  // Without the Schur form, BLAS sees other shapes and rounds otherwise. While it costs little, it
  // is always formed, so that the eigenvalues are the same bits with and without it.
  constexpr Index cheap_order = 128;
  std::vector<T> w(static_cast<size_t>(n));
  std::vector<Real<T>> wi(w.size());
  Eigenvalues<T> result;
  result.info = host_lapack::hseqr<T>(job == SchurJob::form || n <= cheap_order, active,
                                      form.matrix(), w.data(), wi.data(), vectors.matrix());
  for (size_t j = 0; j < w.size(); ++j)
    result.values.emplace_back(std::real(w[j]), std::imag(w[j]) + wi[j]);
  if (job == SchurJob::form) upload<T>(q, form.matrix(), H);
  upload<T>(q, vectors.matrix(), Z);
  return result;
}

}  // namespace

template <Scalar T>
Eigenvalues<T> multishift_qr(Queue& q, SchurJob job, Range active, Matrix<T> H, Matrix<T> Z) {
  const Range before{0, active.begin}, after{active.end, H.rows};
  const Diagonals below = strict_triangle(Uplo::lower);
  laset<T>(q, below, 0, 0, H.col_block(before));
  laset<T>(q, {Diagonals::all, -2}, 0, 0, H(active, active));
  laset<T>(q, {}, 0, 0, H(after, active));
  laset<T>(q, below, 0, 0, H(after, after));

  const SchurTuning tuning = schur_tuning(q.device(), precision_of<T>, active.size());
  if (H.rows <= tuning.host_order) return iterate_on_host<T>(q, job, active, H, Z);
  const Index info =
      Iteration<T>(q, tuning, job, active, H, Z.empty() ? Z : Z.row_block(active)).run();
  auto result = eigenvalues_of_schur_form<T>(q, H);
  result.info = info;
  return result;
}

template <Scalar T>
Eigenvalues<T> hseqr(Queue& q, SchurJob job, Range active, Matrix<T> H, Matrix<T> Z) {
  if (H.empty()) return {};
  const Real<T> upper = kernels::largest_modulus<T>(q, {H, one_sided(Uplo::upper)});
  const Real<T> lower = kernels::largest_modulus<T>(q, {H(active, active), {1, 0}});
  if (!std::isfinite(upper) || !std::isfinite(lower))
    return Eigenvalues<T>::not_finite(H.rows, H.rows);

  // An even exponent passes exactly through the roots that give imaginary parts, so the eigenvalues
  // are the same bits with and without the Schur form.
  const int least_exponent = std::ilogb(safe_scale(std::max(upper, lower)));
  const int exponent = least_exponent + least_exponent % 2;
  const Real<T> scale = std::ldexp(Real<T>{1}, exponent);
  lascl<T>(q, {1, Diagonals::all}, 1, scale, H);
  auto result = multishift_qr<T>(q, job, active, H, Z);
  if (exponent == 0) return result;
  if (job == SchurJob::form && result.info == 0) return scale_schur_form<T>(q, -exponent, H, Z);
  lascl<T>(q, {}, scale, 1, H);
  result.multiply_by_power_of_two(-exponent);
  return result;
}

#define INSTANTIATE(T)                                                                     \
  template Eigenvalues<T> multishift_qr<T>(Queue&, SchurJob, Range, Matrix<T>, Matrix<T>); \
  template Eigenvalues<T> hseqr<T>(Queue&, SchurJob, Range, Matrix<T>, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
