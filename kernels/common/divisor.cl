// Division as two multiplications, for dividing many numbers by one.
#include "common/scalar.cl"

// 1 / d = scale * reciprocal. The scale is a power of two that keeps the reciprocal finite and
// normal, and is 1 unless d is near an end of the range.
typedef struct {
  scalar reciprocal;
  real scale;
} Divisor;

INLINE Divisor make_divisor(scalar d) {
  const real rescue = IS_DOUBLE ? 0x1p60f : 0x1p30f;
  const real size = fmax(fabs(real_part(d)), fabs(imag_part(d)));
  Divisor divisor;
  divisor.scale = size < REAL_MIN ? rescue : size > REAL_MAX / 16 ? 1 / rescue : 1;
  d *= divisor.scale;
#if IS_COMPLEX
  // Smith's method: no square of d is formed.
  const bool mostly_real = fabs(d.x) >= fabs(d.y);
  const real large = mostly_real ? d.x : d.y, small = mostly_real ? d.y : d.x;
  const real ratio = small / large, factor = 1 / (large + small * ratio);
  divisor.reciprocal =
      mostly_real ? (scalar)(factor, -ratio * factor) : (scalar)(ratio * factor, -factor);
#else
  divisor.reciprocal = 1 / d;
#endif
  return divisor;
}

INLINE scalar divide(scalar a, Divisor divisor) {
  return mul(a * divisor.scale, divisor.reciprocal);
}
