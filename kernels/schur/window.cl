// Where a chain of bulges is in one step of a sweep.
#include "schur/tile.cl"

#include "schur/sweep_shared.cl"

// Rows of the swept block, and the same columns.
typedef struct {
  int begin, size;
} Cell;

// The first row that the next reflector of a chain's first bulge mixes.
INLINE int lead_of(Train train, int step, int chain) {
  return step * train.advance - chain * train.window;
}

INLINE int cell_start(Train train, int step, int number) {
  return lead_of(train, step, number) - 3 * (train.chain_bulges - 1) - 1;
}

// A step cuts the block into cells. Cell 0 has the first chain, and the numbers rise upward.
INLINE Cell cell_of(Train train, int step, int number) {
  const int start = cell_start(train, step, number), begin = clamp(start, 0, train.order);
  const Cell cell = {begin, clamp(start + train.window, 0, train.order) - begin};
  return cell;
}

// The cell in which that chain moves. It is empty if there is no such chain within the block.
INLINE Cell window_of(Train train, int step, int chain) {
  const bool is_inside = chain >= 0 && chain < train.chains &&
                         lead_of(train, step, chain) + train.advance > 0 &&
                         cell_start(train, step, chain) < train.order - 2;
  Cell window = cell_of(train, step, chain);
  window.size = is_inside ? window.size : 0;
  return window;
}

// The product of the chain's reflectors in that step. Those of two steps are kept.
INLINE Matrix factor_of(Matrix factors, Train train, int step, int chain) {
  const int order = window_of(train, step, chain).size;
  return block_of(factors, 0, ((step & 1) * train.chains + chain) * TILE, order, order);
}
