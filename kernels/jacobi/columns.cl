// What the steps of one-sided Jacobi share. They work on W, whose first `height` rows are the
// columns to be made orthogonal. Any further rows start as the identity and collect the rotations.
#include "batched/whole_member.cl"

#define ROUNDOFF (IS_DOUBLE ? 0x1p-53f : 0x1p-24f)

// The largest element is scaled to about 2^TOP_EXPONENT, and a column whose squared norm is at most
// NEGLIGIBLE counts as zero. So a product of two squared norms is within range, even for a float.
#define TOP_EXPONENT 12
#define NEGLIGIBLE (ROUNDOFF * ROUNDOFF * (1 << (2 * TOP_EXPONENT - 8)))

#include "jacobi/jacobi_shared.cl"

INLINE real squared(scalar a) { return real_part(a) * real_part(a) + imag_part(a) * imag_part(a); }
