// Square tiles of order TILE in local memory, and their products, for a group of SIDE x SIDE items.
#include "schur/number.cl"

#define ITEMS (SIDE * SIDE)
#define SHARE (TILE / SIDE)
// An odd distance between columns lets rows be read without bank conflicts.
#define TILE_LD (TILE + 1)

// An item has every SIDE-th row and column. A lone item has too many to unroll.
#if SIDE == 1
#define FOR_SHARE(k) for (int k = 0; k < SHARE; ++k)
#else
#define FOR_SHARE(k) \
  UNROLL             \
  for (int k = 0; k < SHARE; ++k)
#endif

INLINE int own_row(int r) { return item_index() % SIDE + SIDE * r; }
INLINE int own_col(int c) { return item_index() / SIDE + SIDE * c; }

typedef struct {
  scalar elements[TILE * TILE_LD];
} Tile;

INLINE local scalar* at(local Tile* tile, int i, int j) { return tile->elements + i + j * TILE_LD; }

INLINE Matrix block_of(Matrix A, long top, long left, int rows, int cols) {
  A.data = address(A, top, left);
  A.rows = rows;
  A.cols = cols;
  return A;
}

INLINE bool lies_by_rows(Matrix A) { return abs(A.col_stride) < abs(A.row_stride); }

// A is not empty. Zeros fill the rest of the tile. Neighbouring items take neighbours in memory.
INLINE void load_tile(local Tile* tile, Matrix A) {
  const bool by_rows = lies_by_rows(A);
  const Matrix X = by_rows ? transposed(A) : A;
  const int down = by_rows ? TILE_LD : 1, across = by_rows ? 1 : TILE_LD;
  const long first = own_row(0) * X.row_stride + own_col(0) * X.col_stride;
  FOR_SHARE(c) FOR_SHARE(r) {
    const bool inside = own_row(r) < (int)X.rows && own_col(c) < (int)X.cols;
    const long offset = inside ? first + SIDE * (r * X.row_stride + c * X.col_stride) : 0;
    const scalar element = MAY_LOAD(inside) ? read_element(X.data + offset) : ZERO;
    tile->elements[own_row(r) * down + own_col(c) * across] =
        inside ? conjugate_if(X.conjugated, element) : ZERO;
  }
}

INLINE void store_tile(local Tile* tile, Matrix A) {
  const bool by_rows = lies_by_rows(A);
  FOR_SHARE(c) FOR_SHARE(r) {
    const int i = by_rows ? own_col(c) : own_row(r), j = by_rows ? own_row(r) : own_col(c);
    if (i < A.rows && j < A.cols) store(A, i, j, *at(tile, i, j));
  }
}

// This item's share of a tile.
typedef struct {
  scalar of[SHARE][SHARE];
} Share;

INLINE void multiply_tiles(local Tile* A, local Tile* B, int depth, Share* product) {
  FOR_SHARE(c) FOR_SHARE(r) product->of[c][r] = ZERO;
  for (int k = 0; k < depth; ++k) {
    FOR_SHARE(c) {
      const scalar b = *at(B, k, own_col(c));
      FOR_SHARE(r) product->of[c][r] = mul_add(*at(A, own_row(r), k), b, product->of[c][r]);
    }
  }
}
