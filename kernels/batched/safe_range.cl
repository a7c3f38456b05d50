// How LAPACK's gels moves a least-squares problem away from the ends of the range.
#include "batched/whole_member.cl"

#include "batched/system_scale_shared.cl"

// That of the least normal number over epsilon.
#define SAFE_EXPONENT (IS_DOUBLE ? 970 : 103)

INLINE int safe_shift(real size) {
  const int exponent = size > 0 && size <= REAL_MAX ? ilogb(size) : 0;
  return clamp(exponent, -SAFE_EXPONENT, SAFE_EXPONENT - 1) - exponent;
}

// From the largest size_of in A and in B.
INLINE MemberScale scale_for(real of_a, real of_b) {
  const MemberScale scale = {safe_shift(of_a), safe_shift(of_b),
                             of_a == 0         ? zero_matrix
                             : of_a > REAL_MAX ? not_finite_matrix
                                               : ordinary_matrix};
  return scale;
}

// What B becomes for a matrix that is not ordinary.
INLINE scalar filling_for(MatrixClass matrix) { return from_real(matrix == zero_matrix ? 0 : NAN); }
