// Jacobi sweeps on one member of any size, where it lies. A team of LANES items takes each pair.
#include "jacobi/rotation.cl"

#define TEAMS (ITEMS / LANES)

typedef struct {
  int first, second;
} Pair;

// One of the pairs in one of the count - 1 turns in which each of an even number of players meets
// all the others. The last stays, and the others turn in a ring.
INLINE Pair round_robin(int pair, int turn, int count) {
  const int ring = count - 1, ahead = turn + pair, behind = turn - pair;
  const Pair players = {ahead < ring ? ahead : ahead - ring, pair == 0    ? ring
                                                             : behind < 0 ? behind + ring
                                                                          : behind};
  return players;
}

KERNEL(ITEMS)
sweep(VIEW(W), long height, Limits limits, VIEW_OF(int, info)) {
  local GramParts parts;
  local int changed;  // the last sweep with a large rotation
  const Matrix W = MATRIX(W, group_index());
  const int lane = (uint)item_index() % LANES, team = (uint)item_index() / LANES;
  const int pairs = (W.cols + 1) / 2;
  if (item_index() == 0) changed = 0;

  int sweeps = 0;
  do {
    ++sweeps;
    int turn = 0, first_pair = 0;
    do {
      const int pair = first_pair + team;
      const Pair j = round_robin(pair, turn, 2 * pairs);
      const bool exists = pair < pairs && j.second < W.cols;
      global scalar* x = address(W, 0, exists ? j.first : 0);
      global scalar* y = address(W, 0, exists ? j.second : 0);

      Gram own = empty_gram();
      for (long i = lane; i < (exists ? height : 0); i += LANES) own = add_row(own, x[i], y[i]);
      offer_part(&parts, own);
      local_barrier();

      const Rotation rotation = find_rotation(sum_parts(&parts, team * LANES, 1, LANES), limits);
      if (rotation.is_large) changed = sweeps;
      for (long i = lane; i < (rotation.is_needed ? W.rows : 0); i += LANES) {
        const scalar old_x = x[i], old_y = y[i];
        x[i] = rotated_x(rotation, old_x, old_y);
        y[i] = rotated_y(rotation, old_x, old_y);
      }
      memory_barrier();

      first_pair = first_pair + TEAMS < pairs ? first_pair + TEAMS : 0;
      turn += first_pair == 0;
    } while (turn < 2 * pairs - 1);
  } while (changed == sweeps && sweeps < limits.sweeps);

  if (item_index() == 0 && changed == sweeps) *START(info, group_index()) = NOT_CONVERGED;
}
