// A group finds the lengths of root j's vectors, and the first and last elements of the right one
// in the merged block. The levels above need no more of it to find their roots.
#include "conquer/team.cl"

KERNEL(ITEMS) find_ends(TEAM_PARAMETERS) {
  local real4 parts[ITEMS];
  const Secular s = SECULAR;
  const int j = group_index();
  const PoleSpan span = START(spans, 0)[j];
  const real nearest = fabs(s.offset[j]);  // keeps the squares of the right vector finite

  real4 sums = 0;
  FOR_OWN_TERMS(i, span) {
    const real quotient = s.z[i] / distance_to_root(s, i, j);
    const real right = quotient * nearest, left = squared ? quotient * s.pole[i] : 0;
    sums += (real4)(right * right, left * left, s.first[i] * right, s.last[i] * right);
  }
  sums = team_sum(parts, span, sums);

  if (item_index() == 0) {
    const real length = sqrt(sums.x);
    s.right_scale[j] = nearest / length;
    s.left_scale[j] = 1 / sqrt(1 + sums.y);
    s.root_first[j] = sums.z / length;
    s.root_last[j] = sums.w / length;
  }
}
