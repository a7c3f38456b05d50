// Column places[j] of B = column j of A.
#include "conquer/stack.cl"

KERNEL(ITEMS) place_columns(StackTiles tiles, VIEW(A), VIEW_OF(int, places), VIEW(B)) {
  const Matrix A = MATRIX(A, 0), B = MATRIX(B, 0);
  const Tile tile = own_tile(tiles);
  FOR_OWN_ROWS(i, tile) {
    for (int j = tile.left; j < tile.right; ++j) store(B, i, START(places, 0)[j], load(A, i, j));
  }
}
