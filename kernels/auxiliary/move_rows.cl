// Makes the moves of plan_moves, chunk by chunk. A group owns 2^col_shift columns, and holds in
// registers all that one chunk moves in them.
#include "auxiliary/pivots.cl"

KERNEL(ITEMS)
move_rows(VIEW(A), const global Move* moves, long chunks, int slot_shift, int col_shift,
          int by_rows) {
  const long member_groups = ((A_layout.cols - 1) >> col_shift) + 1,
             member = group_index() / member_groups;
  const long left = (group_index() - member * member_groups) << col_shift;
  global element* const corner = START(A, member) + left * A_layout.col_stride;
  const int cols = min(A_layout.cols - left, 1L << col_shift);
  moves += member * chunks << slot_shift;

  for (long chunk = 0; chunk < chunks; ++chunk, moves += 1 << slot_shift) {
    element values[PER_ITEM];
    long targets[PER_ITEM];
    bool is_moved[PER_ITEM];
    UNROLL
    for (int k = 0; k < PER_ITEM; ++k) {
      // Neighbouring items take neighbours in memory.
      const int index = item_index() + k * ITEMS;
      const int slot = by_rows ? index >> col_shift : index & ((1 << slot_shift) - 1);
      const int col = by_rows ? index & ((1 << col_shift) - 1) : index >> slot_shift;
      const Move move = moves[slot];
      const long column = col * A_layout.col_stride;
      is_moved[k] = (move.to != move.from) & (col < cols);
      values[k] = corner[is_moved[k] ? column + move.from * A_layout.row_stride : 0];
      targets[k] = column + move.to * A_layout.row_stride;
    }
    barrier(CLK_GLOBAL_MEM_FENCE);
    UNROLL
    for (int k = 0; k < PER_ITEM; ++k) {
      if (is_moved[k]) corner[targets[k]] = values[k];
    }
    barrier(CLK_GLOBAL_MEM_FENCE);
  }
}
