#include "kernels/triangular/small.hpp"

namespace tephra::kernels {
namespace {

template <Scalar T>
int pass_of(Triangular<const T> triangle, Matrix<const T> A) {
  const bool is_transposed = triangle.stored.row_stride != A.row_stride;
  return (triangle.uplo == Uplo::lower ? SOLVE_LOWER : 0) |
         (triangle.diag == Diag::unit ? SOLVE_UNIT : 0) | (is_transposed ? SOLVE_TRANSPOSED : 0) |
         (triangle.stored.conjugated != A.conjugated ? SOLVE_CONJUGATED : 0);
}

}  // namespace

/// A step for each row is slower than triangular_block's for each strip, so it must save launches
/// or idle items.
template <Scalar T>
bool are_small(const Queue& q, const Substitutions<T>& solves, Matrix<T> B) {
  const Device& device = q.device();
  if (device.runs_cpu_kernels() || B.empty()) return false;
  constexpr Index most_rows = 192, most_elements = 4096;
  return (B.batch.count > 1 || solves.second) && B.rows * B.cols <= most_elements &&
         B.rows <= most_rows && round_up(B.rows, 64) <= device.max_group_items;
}

template <Scalar T>
bool try_small_solves(Queue& q, T alpha, const Substitutions<T>& solves, Matrix<T> B) {
  if (!are_small(q, solves, B)) return false;
  const Index items = round_up(B.rows, 64), columns = B.cols == 1 ? 1 : 8,
              parts = ceil_div(B.cols, columns),
              teams = std::min<Index>(MOST_TEAMS, items / B.rows);
  const Matrix<const T> A = solves.first.stored;
  const SmallSolves plan{.count = B.batch.count,
                         .parts = parts,
                         .teams = narrow(teams),
                         .inverts = solves.inverts,
                         .passes = solves.second ? 2 : 1,
                         .first = pass_of(solves.first, A),
                         .second = pass_of(solves.second.value_or(solves.first), A),
                         .interchanges = solves.interchanges};
  launch(q,
         {"triangular/small.cl", "solve_small",
          defines<T>({integer_bytes, {"ITEMS", items}, {"COLUMNS", columns}})},
         {ceil_div(B.batch.count * parts, teams), items}, alpha, A, solves.pivots, B,
         solves.failures, plan);
  return true;
}

#define INSTANTIATE(T)                                                          \
  template bool are_small<T>(const Queue&, const Substitutions<T>&, Matrix<T>); \
  template bool try_small_solves<T>(Queue&, T, const Substitutions<T>&, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
