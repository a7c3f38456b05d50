// B = A over a band, and A = the old B too if EXCHANGES, where A lies by rows and B by columns.
// Tiles pass through a buffer, since the lines of a matrix may all fall into one set of the cache.
#include "auxiliary/tile.cl"

#define CACHE_LINE_BYTES 64

KERNEL(1) transpose(TileCover cover, VIEW(A), VIEW(B)) {
  const Tile tile = tile_at(cover, group_index());
  if (is_empty(tile)) return;
  const Matrix A = MATRIX(A, tile.member), B = MATRIX(B, tile.member);
  scalar staged[SIDE][SIDE + CACHE_LINE_BYTES / SCALAR_BYTES];

  for (int r = 0; r < tile.rows; ++r) {
    const Run run = row_run(tile, r);
    for (int c = run.begin; c < run.end; ++c) staged[r][c] = load(A, tile.top + r, tile.left + c);
  }
  for (int c = 0; c < tile.cols; ++c) {
    const Run run = column_run(tile, c);
    for (int r = run.begin; r < run.end; ++r) {
      const scalar a = staged[r][c];
      if (EXCHANGES) staged[r][c] = load(B, tile.top + r, tile.left + c);
      store(B, tile.top + r, tile.left + c, a);
    }
  }
  if (!EXCHANGES) return;
  for (int r = 0; r < tile.rows; ++r) {
    const Run run = row_run(tile, r);
    for (int c = run.begin; c < run.end; ++c) store(A, tile.top + r, tile.left + c, staged[r][c]);
  }
}
