// What the vectors of a secular equation need once all its roots are known, as in laed3 and lasd3.
#include "conquer/team.cl"

// Element i of the z for which the computed roots are exact (Gu and Eisenstat). Vectors made from
// it are orthogonal however close the roots are.
INLINE void recompute_z(Secular s, PoleSpan span, int i, local real4* parts) {
  // The roots and poles interlace, so no part of this product overflows or underflows.
  real product = 1;
  FOR_OWN_TERMS(j, span) {
    product *= distance_to_root(s, i, j) / (j == i ? 1 : gap(s, s.pole[i], s.pole[j]));
  }
  product = team_product(parts, span, product);
  if (team_lane() == 0) s.z[i] = copysign(sqrt(fabs(product)), s.weight[i]);
}

// The lengths of root j's vectors, and the first and last elements of the right one in the merged
// block. The levels above need no more of it to find their roots.
INLINE void find_ends(Secular s, PoleSpan span, int j, local real4* parts) {
  const real nearest = fabs(s.offset[j]);  // keeps the squares of the right vector finite
  real4 sums = 0;
  FOR_OWN_TERMS(i, span) {
    const real quotient = s.z[i] * quick_reciprocal(distance_to_root(s, i, j));
    const real right = quotient * nearest, left = s.squared ? quotient * s.pole[i] : 0;
    sums += (real4)(right * right, left * left, s.first[i] * right, s.last[i] * right);
  }
  sums = team_sum(parts, span, sums);

  if (team_lane() == 0) {
    const real length = sqrt(sums.x);
    s.right_scale[j] = nearest / length;
    s.left_scale[j] = 1 / sqrt(1 + sums.y);
    s.root_first[j] = sums.z / length;
    s.root_last[j] = sums.w / length;
  }
}

// The share of pole i's vector in root j's. On the left, an equation's first pole, which is at
// zero, stands for the row that joins the blocks.
INLINE real coefficient(Secular s, bool is_left, int first_pole, int i, int j) {
  const real quotient = s.z[i] * quick_reciprocal(distance_to_root(s, i, j));
  if (!is_left) return quotient * s.right_scale[j];
  return (i == first_pole ? -1 : quotient * s.pole[i]) * s.left_scale[j];
}
