// The skeleton of every reduction. The order of its operations is fixed, and so is the result.
// The file that includes it first defines:
//   Tally, Partial, Result  what an item keeps by lane, what is merged, and what is stored
//   empty_tally(), empty_partial(), padding(parameter)
//   add_tile(&tally, xs, ys, parameter, step)   for the step-th tile of the run
//   partial_of(tally, run, size), merge(a, b), result_of(partial, parameter)
#include "level1/packet.cl"

INLINE void scan_tile(Tally* tally, Vector x, Vector y, real parameter, Run run, long tile,
                      bool dense) {
  packet xs[PACKETS], ys[PACKETS];
  load_tile(xs, x, tile, dense, padding(parameter));
  if (READS_Y) load_tile(ys, y, tile, dense, padding(parameter));
  add_tile(tally, xs, ys, parameter, tile - run.begin);
}

INLINE Partial scan(Vector x, Vector y, real parameter, long tiles) {
  const Run run = run_of_group(x, y, tiles);
  Tally tally = empty_tally();
  NO_UNROLL
  for (long tile = run.begin; tile < run.dense_end; ++tile)
    scan_tile(&tally, x, y, parameter, run, tile, true);
  NO_UNROLL
  for (long tile = run.dense_end; tile < run.end; ++tile)
    scan_tile(&tally, x, y, parameter, run, tile, false);
  return partial_of(tally, run, x.size);
}

INLINE Partial gather(const global Partial* partials, int count) {
  Partial merged = empty_partial();
#pragma unroll 4
  for (int i = item_index(); i < count; i += ITEMS) merged = merge(merged, partials[i]);
  return merged;
}

// A launch scans the vectors, or gathers the `gathered` partials of the launch before it. The last
// one has a single group.
KERNEL(ITEMS)
reduce(long tiles, VIEW(x), VIEW(y), real parameter, global Partial* partials, int gathered,
       int is_last, VIEW_OF(Result, result)) {
  local Partial tree[ITEMS];
  const int item = item_index();
  tree[item] = gathered > 0 ? gather(partials, gathered)
                            : scan(VECTOR(x, 0), VECTOR(y, 0), parameter, tiles);
  local_barrier();
  NO_UNROLL
  for (int width = ITEMS; width > 1; width = (width + 1) / 2) {
    const int other = item + (width + 1) / 2;
    if (other < width) tree[item] = merge(tree[item], tree[min(other, ITEMS - 1)]);
    local_barrier();
  }
  if (item == 0 && is_last) *START(result, 0) = result_of(tree[0], parameter);
  if (item == 0 && !is_last) partials[group_index()] = tree[0];
}
