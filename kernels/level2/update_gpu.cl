// A += alpha x y^T, and if MIRRORED, the transpose of that term as well. For a Hermitian A it is
// the adjoint, and the diagonal becomes real.
#include "level2/share.cl"

INLINE void update_step(Band A, Tile tile, Share share, long j, scalar alpha, Vector x, Vector y,
                        const scalar* x_rows, const scalar* y_rows, int hermitian, bool solid) {
  Column columns[COLS];
  scalar a[COLS][ROWS], x_cols[COLS], y_cols[COLS];
  UNROLL
  for (int c = 0; c < COLS; ++c) {
    columns[c] = own_column(A, tile, j + c, solid);
    load_column(a[c], columns[c], share, solid);
    const long col = solid ? j + c : min(j + c, A.cols - 1);
    y_cols[c] = load_entry(y, col);
    if (MIRRORED) x_cols[c] = load_entry(x, col);
  }
  UNROLL
  for (int c = 0; c < COLS; ++c) {
    const int real_row = hermitian ? clamp(j + c - tile.rows.begin, -1L, (long)INT_MAX) : -1;
    UNROLL
    for (int r = 0; r < ROWS; ++r) {
      scalar value = mul_add(x_rows[r], mul(alpha, y_cols[c]), a[c][r]);
      if (MIRRORED)
        value = mul_add(y_rows[r], conjugate_if(hermitian, mul(alpha, x_cols[c])), value);
      a[c][r] = own_row(share, r) == real_row ? from_real(real_part(value)) : value;
    }
    store_column(a[c], columns[c], share, solid);
  }
}

KERNEL(ITEMS) update(scalar alpha, VIEW(x), VIEW(y), int hermitian, BAND_VIEW(A), Tiling tiling) {
  const Tile tile = own_tile(BAND(A, 0), tiling);
  if (tile.cols.begin >= tile.cols.end) return;
  const Band A = BAND(A, tile.member);
  const Vector x = VECTOR(x, tile.member), y = VECTOR(y, tile.member);
  const Share share = own_share(A, tile, tiling);

  scalar x_rows[ROWS], y_rows[ROWS];
  load_own_rows(x_rows, x, tile, share);
  if (MIRRORED) load_own_rows(y_rows, conjugate_vector_if(hermitian, y), tile, share);
  NO_UNROLL
  for (long j = tile.cols.begin + share.slice * COLS; j < tile.cols.end; j += share.slices * COLS) {
    if (share.in_packs && is_solid(A, tile, j, COLS)) {
      update_step(A, tile, share, j, alpha, x, y, x_rows, y_rows, hermitian, true);
    } else {
      update_step(A, tile, share, j, alpha, x, y, x_rows, y_rows, hermitian, false);
    }
  }
}
