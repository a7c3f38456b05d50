// Reduces a band by MEASURE. Several groups each leave a part. A lone group leaves the result: of
// such parts if there are any, and else of the band.
#include "auxiliary/tally.cl"

KERNEL(ITEMS)
reduce(TileCover cover, VIEW(A), int mirror, int groups, global Tally* parts, int part_count,
       global Result* result) {
  local Tally tallies[ITEMS];
  const Tally own = part_count > 0
                        ? tally_parts(parts, part_count)
                        : tally_tiles(MATRIX(A, 0), cover, mirror, group_index(), groups);
  const Tally total = group_total(own, tallies);
  if (item_index() != 0) return;
  if (groups > 1) {
    parts[group_index()] = total;
  } else {
    *result = result_of(total);
  }
}
