// A = factor W, where the factor is a power of two and W's largest element is about 1. A member
// that is not finite gives zeros, and the factor NaN.
#include "batched/whole_member.cl"

#define LANES 32
#define FOR_OWN_ELEMENTS(i, j, A)                                     \
  for (long j = item_index() / LANES; j < A.cols; j += ITEMS / LANES) \
  _Pragma("unroll 4") for (long i = item_index() % LANES; i < A.rows; i += LANES)

KERNEL(ITEMS)
normalize_member(VIEW(A), int hermitian, VIEW(W), VIEW_OF(real, factors), VIEW_OF(int, info)) {
  local real shared[ITEMS];
  const long member = group_index();
  const Matrix A = MATRIX(A, member), W = MATRIX(W, member);
  real largest = 0;
  FOR_OWN_ELEMENTS(i, j, A) { largest = fmax(largest, size_of(element_of(A, hermitian, i, j))); }
  largest = group_max(largest, ITEMS, shared);

  const bool is_finite = largest <= REAL_MAX;
  const int exponent = is_finite && largest > 0 ? ilogb(largest) : 0;
  FOR_OWN_ELEMENTS(i, j, A) {
    store(W, i, j, is_finite ? shifted(element_of(A, hermitian, i, j), -exponent) : ZERO);
  }
  if (item_index() == 0) {
    *START(factors, member) = is_finite ? ldexp((real)1, exponent) : NAN;
    if (!is_finite && info_data) *START(info, member) = NOT_FINITE;
  }
}
