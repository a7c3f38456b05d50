// The reflector I - tau v v^H that clears x. Elements of v are formed where they are needed.
#include "common/divisor.cl"
#include "condense/step.cl"

typedef struct {
  int head, length;
  real scale;         // a power of two that brings x's norm to a safe size
  scalar reciprocal;  // of the scaled head of x - beta e_1
  scalar tau;
  real beta;
} Reflector;

INLINE Reflector make_reflector(Step step, scalar alpha, Tally tail) {
  if (step.head >= step.length) alpha = ZERO;
  const bool is_identity = tail.small + tail.moderate + tail.large == 0 && imag_part(alpha) == 0;
  count(&tail, alpha, 1);
  const ScaledNorm norm = scaled_norm(tail);
  const real beta = -copysign(norm.root, real_part(alpha));
  const scalar head = alpha * norm.scale - from_real(beta);
  const Reflector v = {step.head,
                       step.length,
                       norm.scale,
                       is_identity ? ZERO : make_divisor(head).reciprocal,
                       is_identity ? ZERO : -head / beta,
                       is_identity ? real_part(alpha) : beta / norm.scale};
  return v;
}

INLINE scalar load_x(Panel panel, Step step, int i) {
  return panel.x[clamp(i, 0, step.length - 1)];
}

// v_i from x_i, for any i.
INLINE scalar entry_of(Reflector v, int i, scalar x) {
  const scalar entry = i == v.head ? ONE : mul(x * v.scale, v.reciprocal);
  return i >= v.head && i < v.length ? entry : ZERO;
}
