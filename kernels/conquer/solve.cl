// One phase of a level's secular equations, with a group for each pole and the root above it.
#define TEAM ITEMS
#include "conquer/root.cl"
#include "conquer/vectors.cl"

KERNEL(ITEMS) solve_secular(SECULAR_PARAMETERS, VIEW_OF(PoleSpan, spans)) {
  local real4 parts[ITEMS];
  const Secular s = SECULAR;
  const int j = group_index();
  const PoleSpan span = START(spans, 0)[j];
  if (PHASE == ROOTS_PHASE) find_root(s, span, j, parts);
  if (PHASE == Z_PHASE) recompute_z(s, span, j, parts);
  if (PHASE == ENDS_PHASE) find_ends(s, span, j, parts);
}
