// B = A over a band, and A = the old B too if EXCHANGES, where A lies by rows and B by columns.
// Tiles pass through local memory, so that reads and writes both follow memory order.
#include "auxiliary/tile.cl"

#define LINES (ITEMS / SIDE)

KERNEL(ITEMS) transpose(TileCover cover, VIEW(A), VIEW(B)) {
  local scalar staged[SIDE][SIDE + 1];
  const Tile tile = tile_at(cover, group_index());
  const Matrix A = MATRIX(A, tile.member), B = MATRIX(B, tile.member);
  const int lane = (uint)item_index() % SIDE, line = (uint)item_index() / SIDE;
  const Walk in_a = {line, lane, LINES, 0}, in_b = {lane, line, 0, LINES};
  const bool has_work = !is_empty(tile);

  scalar a[PER_ITEM], b[PER_ITEM];
  if (has_work) {
    fetch(a, A, tile, in_a);
    if (EXCHANGES) fetch(b, B, tile, in_b);
    UNROLL
    for (int k = 0; k < PER_ITEM; ++k) staged[line + k * LINES][lane] = a[k];
  }
  local_barrier();
  if (has_work) {
    UNROLL
    for (int k = 0; k < PER_ITEM; ++k) {
      a[k] = staged[lane][line + k * LINES];
      if (EXCHANGES) staged[lane][line + k * LINES] = b[k];
    }
    put(a, B, tile, in_b);
  }
#if EXCHANGES
  local_barrier();
  if (has_work) {
    UNROLL
    for (int k = 0; k < PER_ITEM; ++k) b[k] = staged[line + k * LINES][lane];
    put(b, A, tile, in_a);
  }
#endif
}
