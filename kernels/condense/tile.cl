// A task's share of the matrix: a block of rows, and tile_cols of the columns that the block has.
// The tiles stay the same for a whole panel, and v is zero where they cover lines that are done.
#include "condense/step.cl"

// Tiles are counted down each place in turn.
typedef struct {
  int place, index;
} Cursor;

INLINE int first_block(Panel panel, int place) {
  return is_hermitian(panel) ? block_of(panel, place * panel->plan.tile_cols) : 0;
}

// Carries an index beyond its place over to the next places.
INLINE Cursor carry(Panel panel, Cursor at) {
  NO_UNROLL
  for (; at.place < panel->plan.places; ++at.place) {
    const int tiles = panel->plan.blocks - first_block(panel, at.place);
    if (at.index < tiles) break;
    at.index -= tiles;
  }
  return at;
}

// Past the last tile, one has no columns.
typedef struct {
  int block, place;
  int top;  // negative in a short block
  int left, right;
  bool by_rows, by_cols;  // whether A v and A^H v are wanted
  bool backwards;         // every other step starts with what the last one left in the cache
} SweptTile;

INLINE SweptTile swept_tile(Panel panel, Step step, Cursor at) {
  const bool exists = at.place < panel->plan.places;
  SweptTile tile;
  tile.place = at.place;
  tile.block = exists ? first_block(panel, at.place) + at.index : 0;
  tile.top = block_top(panel, tile.block);
  tile.left = exists ? at.place * panel->plan.tile_cols : 0;
  tile.right = exists ? min(tile.left + panel->plan.tile_cols, block_width(panel, tile.block)) : 0;
  tile.by_rows = exists && (is_similarity(panel) || step.side == RIGHT);
  tile.by_cols = exists && step.side == LEFT;
  tile.backwards = step.index & 1;
  return tile;
}

// The rows of an upper triangle run backwards in memory. This is the tile's row at `offset` from
// its lowest address.
INLINE int row_at(Panel panel, SweptTile tile, int offset) {
  const int direction = panel->A.row_stride;
  return tile.top + (direction < 0 ? TILE_ROWS - 1 : 0) + direction * offset;
}

// A Hermitian matrix is S + S^H, where S is its lower triangle with half of the diagonal.
INLINE scalar halved_diagonal(scalar a) { return from_real(real_part(a) * 0.5f); }
