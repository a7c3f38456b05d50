// What the engines for matrix units share: the PART_ROWS x PART_COLS of C that a warp holds, in
// fragments of 16 x 16. A warp is a sub-group of UNIT_LANES items.
#include "gemm/store.cl"

#define WARPS_DOWN (ROWS / PART_ROWS)
#define ITEMS (UNIT_LANES * WARPS_DOWN * (COLS / PART_COLS))
#define A_FRAGMENTS (PART_ROWS / 16)
#define B_FRAGMENTS (PART_COLS / 16)

typedef struct {
  uint lane, first_row, first_col;
  local Exchange* exchange;
} Warp;

INLINE Warp own_warp(local Exchange* exchange) {
  const uint index = (uint)item_index() / UNIT_LANES;
  const Warp warp = {(uint)item_index() % UNIT_LANES, index % WARPS_DOWN * PART_ROWS,
                     index / WARPS_DOWN * PART_COLS, exchange + UNIT_LANES * index};
  return warp;
}

// For the 16 columns from `left` on. The loop multiplied by A as stored, so a conjugated A leaves
// the sums conjugated.
INLINE void store_columns(Product tile, Sums sums[A_FRAGMENTS], Warp warp, int left, bool reads_c,
                          bool masked) {
  scalar values[LANE_SUMS * A_FRAGMENTS];
  int2 at[LANE_SUMS * A_FRAGMENTS];
  UNROLL_NATIVE
  for (int v = 0; v < LANE_SUMS * A_FRAGMENTS; ++v) {
    at[v] = (int2)(warp.first_row + v / LANE_SUMS * 16 + sum_row(warp.lane, v % LANE_SUMS),
                   left + sum_col(warp.lane, v % LANE_SUMS));
    values[v] =
        updated(tile, at[v].x, at[v].y,
                conjugate_if(tile.A.conjugated, sum_of(&sums[v / LANE_SUMS], v % LANE_SUMS)),
                reads_c, masked);
  }
  UNROLL_NATIVE
  for (int v = 0; v < LANE_SUMS * A_FRAGMENTS; ++v) put(tile, at[v].x, at[v].y, values[v], masked);
}

// Unrolled, this loop takes half of the compiler's time. Registers have no index, so the sums move
// up instead. Complex tiles have no registers to spare for that.
INLINE void store_part(Product tile, Sums sums[B_FRAGMENTS][A_FRAGMENTS], Warp warp, bool reads_c,
                       bool masked) {
#if IS_COMPLEX
  UNROLL_NATIVE
#else
  NO_UNROLL
#endif
  for (int turn = 0; turn < B_FRAGMENTS; ++turn) {
    store_columns(tile, sums[0], warp, warp.first_col + 16 * turn, reads_c, masked);
    UNROLL_NATIVE
    for (int f = 0; f < (B_FRAGMENTS - 1) * A_FRAGMENTS; ++f)
      sums[f / A_FRAGMENTS][f % A_FRAGMENTS] = sums[f / A_FRAGMENTS + 1][f % A_FRAGMENTS];
  }
}

// The flags are constants in each call, so that only the tiles that need masks pay for them.
INLINE void store_tile(Product tile, Sums sums[B_FRAGMENTS][A_FRAGMENTS], Warp warp) {
  if (misses_the_region(tile)) return;
  const bool masked = needs_masks(tile, ROWS, COLS);
  if (is_zero(tile.beta)) {
    masked ? store_part(tile, sums, warp, false, true) : store_part(tile, sums, warp, false, false);
  } else {
    masked ? store_part(tile, sums, warp, true, true) : store_part(tile, sums, warp, true, false);
  }
}
