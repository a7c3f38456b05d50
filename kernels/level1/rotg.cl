// The rotation [c s; -conj(s) c] that takes (a, b) to (r, 0). Only scaled values are squared.
#include "common/view.cl"

INLINE real larger_part(scalar a) { return fmax(fabs(real_part(a)), fabs(imag_part(a))); }
INLINE real norm_squared(scalar a) { return real_part(mul(a, conjugate(a))); }

// a / |a|, and 1 for 0.
INLINE scalar phase_of(scalar a) {
  if (is_zero(a)) return ONE;
  a /= larger_part(a);
  return a / sqrt(norm_squared(a));
}

KERNEL(1) rotg(VIEW(a), VIEW(b), VIEW_OF(real, c), VIEW(s)) {
  const scalar a = *START(a, 0), b = *START(b, 0);
  // A real r has the sign of the larger value, and a complex one the phase of a.
  const bool a_leads = IS_COMPLEX || larger_part(a) > larger_part(b);
  real c = 1;
  scalar s = ZERO, r = a;
  if (!is_zero(b)) {
    const real scale = fmax(larger_part(a), larger_part(b));
    const real length = sqrt(norm_squared(a / scale) + norm_squared(b / scale));
    const scalar phase = phase_of(a_leads ? a : b);
    c = real_part(mul(conjugate(phase), a / scale)) / length;
    s = mul(phase, conjugate(b / scale)) / length;
    r = phase * length * scale;
  }
  *START(a, 0) = r;
  *START(c, 0) = c;
  *START(s, 0) = s;
#if !IS_COMPLEX
  *START(b, 0) = a_leads || b == 0 ? s : c != 0 ? 1 / c : 1;
#endif
}
