// Moves a least-squares problem away from the ends of the range and back, as LAPACK's gels does.
// A group takes a member.
#include "batched/safe_range.cl"

INLINE real largest_in(Matrix A, local real* shared) {
  real largest = 0;
  for (long j = 0; j < A.cols; ++j) {
    for (long i = item_index(); i < A.rows; i += ITEMS)
      largest = fmax(largest, size_of(load(A, i, j)));
  }
  return group_max(largest, A.rows, shared);
}

// A is scaled in place. X gets B, scaled, with zeros below it.
KERNEL(ITEMS) scale_system(VIEW(A), VIEW(B), VIEW(X), global MemberScale* scales) {
  local real shared[2][ITEMS];
  const long member = group_index();
  const Matrix A = MATRIX(A, member), B = MATRIX(B, member), X = MATRIX(X, member);
  const real size = largest_in(A, shared[0]);
  const MemberScale scale = scale_for(size, largest_in(B, shared[1]));
  const int of_a = scale.of_a, of_b = scale.of_b;

  for (long j = 0; j < (of_a != 0 ? A.cols : 0); ++j) {
    for (long i = item_index(); i < A.rows; i += ITEMS)
      store(A, i, j, shifted(load(A, i, j), of_a));
  }
  for (long j = 0; j < X.cols; ++j) {
    for (long i = item_index(); i < X.rows; i += ITEMS)
      store(X, i, j, i < B.rows ? shifted(load_clamped(B, i, j), of_b) : ZERO);
  }
  if (item_index() == 0) scales[member] = scale;
}

// X has the solutions in its first `unknowns` rows, and the residuals below them.
KERNEL(ITEMS)
unscale_system(VIEW(R), VIEW(X), long unknowns, VIEW(B), const global MemberScale* scales,
               VIEW_OF(int, info)) {
  const long member = group_index();
  const Matrix R = MATRIX(R, member), X = MATRIX(X, member), B = MATRIX(B, member);
  const int of_a = scales[member].of_a, of_b = scales[member].of_b;
  const MatrixClass matrix = scales[member].matrix;
  const bool is_ordinary = matrix == ordinary_matrix, has_zero_pivot = *START(info, member) != 0;
  memory_barrier();
  if (!is_ordinary && item_index() == 0) *START(info, member) = 0;

  for (long j = 0; j < (of_a != 0 ? R.cols : 0); ++j) {
    for (long i = item_index(); i <= j; i += ITEMS) store(R, i, j, shifted(load(R, i, j), -of_a));
  }
  for (long j = 0; j < (is_ordinary && has_zero_pivot ? 0 : B.cols); ++j) {
    for (long i = item_index(); i < B.rows; i += ITEMS) {
      const scalar x = shifted(load(X, i, j), (i < unknowns ? of_a : 0) - of_b);
      store(B, i, j, is_ordinary ? x : filling_for(matrix));
    }
  }
}
