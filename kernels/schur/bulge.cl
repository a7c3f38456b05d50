// The reflectors of order 3 that chase a bulge of two shifts down a Hessenberg matrix, which lies
// in the address space SPACE.
#include ARCHITECTURE
#include "auxiliary/magnitude.cl"
#include "schur/number.cl"

typedef struct {
  number first, second;
} Shifts;

// P = I - tau v v^H with v = (1, v1, v2). P^H turns the column that it was made for into beta e_1.
typedef struct {
  scalar tau, v1, v2, beta;
} Reflector;

// LAPACK's larfg.
INLINE Reflector reflector_for(scalar x0, scalar x1, scalar x2) {
  const bool is_identity = is_zero(x1) && is_zero(x2);
  const real size = fmax(fmax(size_of(widen(x0)), size_of(widen(x1))), size_of(widen(x2)));
  const real scale = size > MODERATE ? 1 / RESCUE : size < 1 / MODERATE ? RESCUE : 1;
  const real back = size > MODERATE ? RESCUE : size < 1 / MODERATE ? 1 / RESCUE : 1;
  const scalar y0 = is_identity ? ONE : x0 * scale, y1 = x1 * scale, y2 = x2 * scale;
  const real norm = sqrt(square_of(widen(y0)) + square_of(widen(y1)) + square_of(widen(y2)));
  const real beta = -copysign(norm, real_part(y0));
  const scalar head = y0 - from_real(beta);
  const scalar inverse = IS_COMPLEX ? conjugate(head) * quick_reciprocal(square_of(widen(head)))
                                    : from_real(quick_reciprocal(real_part(head)));
  const Reflector P = {is_identity ? ZERO : -head / beta, mul(y1, inverse), mul(y2, inverse),
                       is_identity ? x0 : from_real(beta * back)};
  return P;
}

// P^H x is the transpose of x^T conj(P), so one formula serves both sides.
INLINE Reflector for_columns(Reflector P) {
  const Reflector Q = {conjugate(P.tau), conjugate(P.v1), conjugate(P.v2), P.beta};
  return Q;
}

// x = x P, for the elements x[0], x[step] and, if there is a third, x[2 step]. It is a macro since
// x may lie in any address space.
#define REFLECT(P, x, step, has_third)                                                  \
  {                                                                                     \
    const scalar x0 = (x)[0], x1 = (x)[step], x2 = (x)[((has_third) ? 2 : 1) * (step)]; \
    const scalar sum = mul((P).tau, mul_add(x2, (P).v2, mul_add(x1, (P).v1, x0)));      \
    (x)[0] = x0 - sum;                                                                  \
    (x)[step] = x1 - mul(sum, conjugate((P).v1));                                       \
    if (has_third) (x)[2 * (step)] = x2 - mul(sum, conjugate((P).v2));                  \
  }

// LAPACK's laqr1: the reflector for the first column of (H - first I)(H - second I). H starts at h,
// and has three rows at least.
INLINE Reflector new_bulge(const SPACE scalar* h, int ld, Shifts shifts) {
  const number near = widen(h[0]) - shifts.first, far = widen(h[0]) - shifts.second;
  const real size = fmax(fmax(size_of(far), size_of(widen(h[1]))), REAL_MIN);
  const scalar below = h[1] / size;
  return reflector_for(mul_add(h[ld], below, narrow(times(near, far / size))),
                       mul(below, narrow(near + (widen(h[ld + 1]) - shifts.second))),
                       mul(below, h[ld + 2]));
}

// The reflector that moves a bulge on, out of the column before h.
INLINE Reflector moved_bulge(const SPACE scalar* h, int ld, bool has_third, Shifts shifts) {
  const SPACE scalar* const x = h - ld;
  const scalar third = has_third ? x[has_third ? 2 : 1] : ZERO;
  const Reflector usual = reflector_for(x[0], x[1], third);
  if (!has_third || !is_zero(third) || !is_zero(h[2]) || is_zero(h[ld + 2])) return usual;

  // The bulge has underflowed, and its shifts are lost. As in LAPACK's laqr5, it starts anew here
  // if what that leaves in the column is negligible.
  Reflector anew = new_bulge(h, ld, shifts);
  const scalar sum = mul(conjugate(anew.tau), mul_add(conjugate(anew.v1), x[1], x[0]));
  const real fill = sum_of_parts(x[1] - mul(sum, anew.v1)) + sum_of_parts(mul(sum, anew.v2));
  anew.beta = x[0] - sum;
  const real diagonal = sum_of_parts(x[-1]) + sum_of_parts(h[0]) + sum_of_parts(h[ld + 1]);
  if (fill > EPSILON * diagonal) return usual;
  return anew;
}

// What P^H makes of the column that P was made for.
INLINE void clear_column(Reflector P, SPACE scalar* x, bool has_third) {
  x[0] = P.beta;
  x[1] = ZERO;
  if (has_third) x[2] = ZERO;
}
