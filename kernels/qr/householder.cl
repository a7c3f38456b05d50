// The arithmetic of one step of QR, from plain sums of products. Each column is first scaled by a
// power of two, which changes R alone, so that those sums stay in range.
#include "common/scalar.cl"

#if IS_DOUBLE
#define SCALED_EXPONENT 475  // of a column's weight: twice its norm can still be squared
#define MOST_EXPONENT 1022
#define LEAST_SQUARES 0x1p-930  // a smaller sum may have lost digits to underflow
#define LIFT 0x1p800
#else
#define SCALED_EXPONENT 27
#define MOST_EXPONENT 126
#define LEAST_SQUARES 0x1p-90f
#define LIFT 0x1p90f
#endif

INLINE real squared(scalar a) { return real_part(a) * real_part(a) + imag_part(a) * imag_part(a); }

// A column's weight is a bound on its norm, divided by 2^33 so that it cannot overflow.
INLINE real add_weight(scalar a, real weight) {
  weight += fabs(real_part(a)) * 0x1p-33f;
  return IS_COMPLEX ? weight + fabs(imag_part(a)) * 0x1p-33f : weight;
}

INLINE real column_scale(real weight) {
  const int exponent = ilogb(fmax(fmin(weight, REAL_MAX), REAL_MIN));
  return ldexp((real)1, min(SCALED_EXPONENT - exponent, MOST_EXPONENT));
}

// H = I - tau v v^H, with v = (1, to_v x), for which H^H takes (alpha, x) to (beta, 0).
typedef struct {
  scalar tau, to_v;
  real beta;
} Reflector;

// An x whose squares underflow is far below the rounding errors of its column, and counts as zero.
INLINE Reflector make_reflector(scalar alpha, real x_squares) {
  const bool is_tiny = squared(alpha) + x_squares < LEAST_SQUARES;
  const bool x_vanishes = is_tiny || x_squares == 0;
  const Reflector identity = {ZERO, ZERO, real_part(alpha)};
  if (x_vanishes && imag_part(alpha) == 0) return identity;

  const scalar lifted = alpha * (is_tiny ? LIFT : 1);
  const real beta = -copysign(sqrt(squared(lifted) + (is_tiny ? 0 : x_squares)), real_part(alpha));
  const scalar head = lifted - from_real(beta);
#if IS_COMPLEX
  const scalar inverse = conjugate(head) * (1 / squared(head));
#else
  const scalar inverse = 1 / head;
#endif
  const Reflector H = {-head / beta, x_vanishes ? ZERO : inverse, beta * (is_tiny ? 1 / LIFT : 1)};
  return H;
}

// v^H (top, y), given x^H y.
INLINE scalar along_v(Reflector H, scalar top, scalar x_dot_y) {
  return mul_add(conjugate(H.to_v), x_dot_y, top);
}
