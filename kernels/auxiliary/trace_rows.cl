// Follows each row of a result back through a sequence of interchanges, to the row that it was.
// The rows after the sequence's own have already been followed through the later sequences.
#include "auxiliary/pivots.cl"
#include "common/meet.cl"

KERNEL(ITEMS) trace_rows(INTERCHANGES, long rows, int is_the_last, global long* sources) {
  local pivot others[ITEMS];
  const Interchanges swaps = INTERCHANGES_OF(0, rows);
  const long row = min(first_row + group_index() * ITEMS + item_index(), rows - 1);
  const bool is_new = is_the_last || row < first_row + swaps.count;
  const bool is_own = row == first_row + group_index() * ITEMS + item_index();
  pivot from = row;
  if (is_own && !is_new) from = sources[row];
  for (long end = swaps.count; end > 0; end -= ITEMS) {
    const long begin = max(0L, end - ITEMS);
    others[item_index()] = other_row(swaps, min(begin + item_index(), end - 1));
    MEET(CLK_LOCAL_MEM_FENCE);
#pragma unroll 8
    for (int s = end - begin - 1; s >= 0; --s)
      from = traced_back(from, own_row(swaps, begin + s), others[s]);
    MEET(CLK_LOCAL_MEM_FENCE);
  }
  if (is_own) sources[row] = from;
}
