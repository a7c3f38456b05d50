// The plane rotation that makes two columns x and y orthogonal.
#include "jacobi/columns.cl"

// x^H x, y^H y and x^H y, or the part of them that some rows give.
typedef struct {
  real xx, yy;
  scalar xy;
} Gram;

INLINE Gram empty_gram() {
  const Gram gram = {0, 0, ZERO};
  return gram;
}

INLINE Gram add_row(Gram gram, scalar x, scalar y) {
  gram.xx = real_part(mul_add(conjugate(x), x, from_real(gram.xx)));
  gram.yy = real_part(mul_add(conjugate(y), y, from_real(gram.yy)));
  gram.xy = mul_add(conjugate(x), y, gram.xy);
  return gram;
}

// One part for each item.
typedef struct {
  real xx[ITEMS], yy[ITEMS];
  scalar xy[ITEMS];
} GramParts;

INLINE void offer_part(local GramParts* parts, Gram own) {
  parts->xx[item_index()] = own.xx;
  parts->yy[item_index()] = own.yy;
  parts->xy[item_index()] = own.xy;
}

// All the items of a pair add in the same order, and so find the same rotation.
INLINE Gram sum_parts(const local GramParts* parts, int first, int step, int count) {
  Gram sum = empty_gram();
  for (int k = 0; k < count; ++k) {
    sum.xx += parts->xx[first + k * step];
    sum.yy += parts->yy[first + k * step];
    sum.xy += parts->xy[first + k * step];
  }
  return sum;
}

// x += shrink x + y_to_x y, and y += shrink y + x_to_y x. With cos - 1 in place of the cosine, the
// many small rotations of the last sweeps do not change the norms by rounding.
typedef struct {
  real shrink;
  scalar y_to_x, x_to_y;
  bool is_needed;
  bool is_large;  // enough to disturb other pairs, which calls for another sweep
} Rotation;

INLINE Rotation find_rotation(Gram gram, Limits limits) {
  const real coupling = squared(gram.xy), norms = gram.xx * gram.yy;
  Rotation rotation;
  rotation.is_needed =
      (coupling > limits.orthogonal * norms) & (gram.xx > NEGLIGIBLE) & (gram.yy > NEGLIGIBLE);

  // Two reciprocal roots and no division: cos 2t = |gap| / radius.
  const real gap = gram.yy - gram.xx;
  const real over_radius = rsqrt(rotation.is_needed ? gap * gap + 4 * coupling : 1);
  const real cos_squared = 0.5f + 0.5f * fabs(gap) * over_radius, over_cos = rsqrt(cos_squared);
  const scalar sine = gram.xy * copysign(over_radius * over_cos, gap);
  // A step of Newton's method on cos^2 + sin^2 = 1 gives cos - 1 its own relative accuracy.
  const real rough = cos_squared * over_cos - 1;
  const real shrink = rough - 0.5f * over_cos * (rough * (2 + rough) + squared(sine));

  rotation.shrink = rotation.is_needed ? shrink : 0;
  rotation.x_to_y = rotation.is_needed ? sine : ZERO;
  rotation.y_to_x = -conjugate(rotation.x_to_y);
  rotation.is_large =
      rotation.is_needed & ((squared(sine) > limits.large) | (coupling > limits.large * norms));
  return rotation;
}

INLINE scalar rotated_x(Rotation r, scalar x, scalar y) {
  return mul_add(r.y_to_x, y, r.shrink * x + x);
}

INLINE scalar rotated_y(Rotation r, scalar x, scalar y) {
  return mul_add(r.x_to_y, x, r.shrink * y + y);
}
