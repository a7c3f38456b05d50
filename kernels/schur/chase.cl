// A group moves one chain of bulges through its window, all bulges at once.
#define SPACE local
#include "schur/bulge.cl"
#include "schur/window.cl"

// The items that share a bulge, and the lines of a tile that each of them has.
#define LANES (ITEMS < 32 ? ITEMS : 32)
#define LINES (ITEMS == 1 ? 1 : (TILE + LANES - 1) / LANES)

// Reflects `count` lines, `apart` from each other, whose elements are `step` apart. An item loads
// all of its lines before it stores one, so that it waits only once.
INLINE void reflect_lines(Reflector P, local scalar* x, int count, int apart, int step) {
  for (int first = item_index() % LANES; first < count; first += LINES * LANES) {
    scalar lines[LINES][3];
    UNROLL
    for (int e = 0; e < 3 * LINES; ++e) {
      const int line = first + e / 3 * LANES;
      lines[e / 3][e % 3] = x[(line < count ? line : first) * apart + e % 3 * step];
    }
    UNROLL
    for (int l = 0; l < LINES; ++l) REFLECT(P, lines[l], 1, true);
    UNROLL
    for (int e = 0; e < 3 * LINES; ++e) {
      const int line = first + e / 3 * LANES;
      if (line < count) x[line * apart + e % 3 * step] = lines[e / 3][e % 3];
    }
  }
}

// H has the window, and U gets the product of the reflectors. Bulge b mixes the rows from
// lead - 3 b. At the end of the matrix, the tile's zeros are its third row.
INLINE void chase(local Tile* H, local Tile* U, local Reflector* reflectors, Train train, int step,
                  int chain, const global Shifts* all_shifts) {
  const Cell window = window_of(train, step, chain);
  const global Shifts* const shifts = all_shifts + chain * train.chain_bulges;
  const int bulges = min(train.chain_bulges, train.bulges - chain * train.chain_bulges);
  const int team = item_index() / LANES, start = lead_of(train, step, chain);
  for (int lead = start; lead < start + train.advance; ++lead) {
    const int first = max(0, (lead - train.order + 4) / 3), end = min(bulges, (lead + 3) / 3);
    const int lead_row = lead - window.begin;
    for (int b = first + item_index(); b < end; b += ITEMS) {
      local scalar* const h = at(H, lead_row - 3 * b, lead_row - 3 * b);
      if (lead == 3 * b) {
        reflectors[b] = new_bulge(h, TILE_LD, shifts[b]);
      } else {
        const Reflector P = moved_bulge(h, TILE_LD, true, shifts[b]);
        clear_column(P, h - TILE_LD, true);
        reflectors[b] = P;
      }
    }
    local_barrier();
    for (int b = first + team; b < end; b += ITEMS / LANES) {
      const int p = lead_row - 3 * b;
      reflect_lines(for_columns(reflectors[b]), at(H, p, p), window.size - p, TILE_LD, 1);
    }
    local_barrier();
    for (int b = first + team; b < end; b += ITEMS / LANES) {
      const Reflector P = reflectors[b];
      const int p = lead_row - 3 * b;
      reflect_lines(P, at(H, 0, p), p + 4, 1, TILE_LD);
      reflect_lines(P, at(U, 0, p), window.size, 1, TILE_LD);
    }
    local_barrier();
  }
}
