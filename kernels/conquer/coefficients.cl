// The vectors of the secular equations, by which the kept columns are multiplied.
#define TEAM 1
#include "conquer/stack.cl"
#include "conquer/vectors.cl"

KERNEL(ITEMS)
fill_coefficients(StackTiles tiles, VIEW_OF(StackRow, rows), SECULAR_PARAMETERS, int is_left,
                  int skipped_roots, VIEW(S)) {
  const Secular s = SECULAR;
  const Matrix S = MATRIX(S, 0);
  const Tile tile = own_tile(tiles);
  FOR_OWN_ROWS(i, tile) {
    const StackRow row = START(rows, 0)[i];
    if (row.pole < 0) continue;
    for (int col = tile.left; col < min(tile.right, row.roots - skipped_roots); ++col) {
      const int j = row.first_root + skipped_roots + col;
      store(S, i, col, coefficient(s, is_left, row.first_root, row.pole, j));
    }
  }
}
