// Fills W from one member. A Hermitian matrix is shifted until it is positive definite: its
// eigenvectors are then its left singular vectors, and no rotation needs to be collected.
#include "jacobi/columns.cl"

// Infinite if there is a NaN.
INLINE real largest_part(Matrix A, int hermitian) {
  real largest = 0;
  for (long i = item_index(); i < A.rows; i += ITEMS) {
    for (long j = 0; j < A.cols; ++j)
      largest = fmax(largest, size_of(element_of(A, hermitian, i, j)));
  }
  return largest;
}

KERNEL(ITEMS)
prepare(VIEW(A), int hermitian, VIEW(W), VIEW(unshifted), global Notes* notes, VIEW_OF(int, info)) {
  local real shared[3][ITEMS];
  const long member = group_index();
  const Matrix A = MATRIX(A, member), W = MATRIX(W, member);

  const real largest = group_max(largest_part(A, hermitian), A.rows, shared[0]);
  const bool is_finite = largest <= REAL_MAX;
  const int exponent = is_finite && largest > 0 ? TOP_EXPONENT - ilogb(largest) : 0;

  real squares = 0, widest_row = 0;
  for (long i = item_index(); i < A.rows; i += ITEMS) {
    real row = 0;
    for (long j = 0; j < A.cols; ++j) {
      const scalar stored = element_of(A, hermitian, i, j);
      const scalar a = is_finite ? shifted(stored, exponent) : ZERO;
      store(W, i, j, a);
      if (hermitian) store(MATRIX(unshifted, member), i, j, a);
      squares += squared(a);
      row += fabs(real_part(a)) + fabs(imag_part(a));
    }
    widest_row = fmax(widest_row, row);
  }
  for (long i = A.rows + item_index(); i < W.rows; i += ITEMS) {
    for (long j = 0; j < A.cols; ++j) store(W, i, j, i - A.rows == j ? ONE : ZERO);
  }

  // Both norms bound the eigenvalues. The margin keeps every column far from zero.
  const real frobenius = sqrt(group_sum(squares, A.rows, shared[1]));
  const real bound = fmin(frobenius, group_max(widest_row, A.rows, shared[2]));
  const real shift = hermitian ? bound + (1 << (TOP_EXPONENT - 3)) : 0;
  for (long i = item_index(); i < A.cols; i += ITEMS) *address(W, i, i) += from_real(shift);

  if (item_index() == 0) {
    notes[member].exponent = exponent;
    if (!is_finite) *START(info, member) = NOT_FINITE;
  }
}
