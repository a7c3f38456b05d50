// Turns each chunk of `length` interchanges into 2 * length moves that can be made all at once:
// first those into its own rows, then those into the other rows. An item traces one row back.
#include "auxiliary/pivots.cl"
#include "common/meet.cl"

KERNEL(ITEMS)
plan_moves(INTERCHANGES, long rows, long length, long chunks, long members, global Move* moves) {
  const long index = group_index() * ITEMS + item_index(), chunk = index / (2 * length);
  const long member = min(chunk / chunks, members - 1), slot = index - chunk * 2 * length;
  const Interchanges swaps = INTERCHANGES_OF(member, rows);
  const long begin = chunk % chunks * length, end = min(swaps.count, begin + length);
  const bool is_own = slot < length;
  const long place = begin + (is_own ? slot : slot - length), named_by = min(place, end - 1);

  // The items of one chunk share a stretch of its pivots at a time.
  local pivot all_others[ITEMS];
  const int stretch = min(2 * length, (long)ITEMS), lane = item_index() & (stretch - 1);
  local pivot* const others = all_others + (item_index() - lane);

  const pivot to = is_own ? own_row(swaps, named_by) : other_row(swaps, named_by);
  pivot from = to;
  bool is_spare = place >= end;
  for (int skipped = (length - 1) / stretch * stretch; skipped >= 0; skipped -= stretch) {
    const long first = begin + skipped;
    others[lane] = other_row(swaps, min(first + lane, end - 1));
    MEET(CLK_LOCAL_MEM_FENCE);
#pragma unroll 8
    for (int s = min(end - first, (long)stretch) - 1; s >= 0; --s) {
      const pivot own = own_row(swaps, first + s), other = others[s];
      from = traced_back(from, own, other);
      is_spare |= !is_own & ((to == own) | ((to == other) & (s < (int)(named_by - first))));
    }
    MEET(CLK_LOCAL_MEM_FENCE);
  }
  const Move move = {to, is_spare ? to : from};
  if (chunk < chunks * members) moves[index] = move;
}
