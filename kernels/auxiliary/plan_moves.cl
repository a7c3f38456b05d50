// Turns each chunk of `length` interchanges into 2 * length moves that can be made all at once:
// first those into its own rows, then those into the other rows. An item traces one row back.
// A chunk is no longer than a group.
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

  local pivot all_others[ITEMS];
  const int lane = item_index() & (2 * length - 1);
  local pivot* const others = all_others + (item_index() - lane);
  others[lane] = other_row(swaps, min(begin + lane, end - 1));
  MEET(CLK_LOCAL_MEM_FENCE);

  const pivot to = is_own ? own_row(swaps, named_by) : other_row(swaps, named_by);
  pivot from = to;
  bool is_spare = place >= end;
#pragma unroll 8
  for (int s = end - begin - 1; s >= 0; --s) {
    const pivot own = own_row(swaps, begin + s), other = others[s];
    from = from == own ? other : from == other ? own : from;
    is_spare |= !is_own & ((to == own) | ((to == other) & (s < (int)(named_by - begin))));
  }
  const Move move = {to, is_spare ? to : from};
  if (chunk < chunks * members) moves[index] = move;
}
