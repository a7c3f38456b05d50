// Each tile's part of A x if DIRECT, and of A^T x or A^H x if TRANSPOSED, from one reading of A.
// The first goes to the column of row_sums for the tile's place, the second to that of col_sums for
// its block. Row sums stay in registers for the whole tile; column sums are complete at each step.
#include "level2/output.cl"
#include "level2/share.cl"

// The padding spreads the reads of a column sum over the banks.
typedef struct {
  scalar at[DIRECT && ROWS > COLS ? ROWS : COLS][ITEMS + 8];
} Exchange;

INLINE void multiply_step(scalar* by_row, scalar* by_col, Band A, Tile tile, Share share, long j,
                          Vector x, const scalar* x_rows, bool solid) {
  Column columns[COLS];
  scalar a[COLS][ROWS], x_cols[COLS];
  UNROLL
  for (int c = 0; c < COLS; ++c) {
    columns[c] = own_column(A, tile, j + c, solid);
    load_column(a[c], columns[c], share, solid);
    if (DIRECT) x_cols[c] = load_entry(x, solid ? j + c : min(j + c, x.size - 1));
  }
  UNROLL
  for (int c = 0; c < COLS; ++c) {
    by_col[c] = ZERO;
    UNROLL
    for (int r = 0; r < ROWS; ++r) {
      const bool exists = has_row(columns[c], share, r, solid);
      if (DIRECT) by_row[r] = exists ? mul_add(a[c][r], x_cols[c], by_row[r]) : by_row[r];
      if (TRANSPOSED) by_col[c] = exists ? mul_add(a[c][r], x_rows[r], by_col[c]) : by_col[c];
    }
  }
}

// Lane c < COLS gets the sum of by_col[c] over its slice. There are at least COLS lanes.
INLINE scalar sum_over_lanes(const scalar* by_col, Share share, local Exchange* exchange,
                             local scalar* parts) {
  const int first = share.slice * share.lanes, part_count = share.lanes / COLS;
  UNROLL
  for (int c = 0; c < COLS; ++c) exchange->at[c][item_index()] = by_col[c];
  local_barrier();
  scalar part = ZERO;
  UNROLL
  for (int k = 0; k < COLS; ++k)
    part += exchange->at[share.lane % COLS][first + share.lane / COLS + k * part_count];
  parts[item_index()] = part;
  local_barrier();
  scalar sum = ZERO;
  if (share.lane < COLS) {
#pragma unroll 8
    for (int k = 0; k < part_count; ++k) sum += parts[item_index() + k * COLS];
  }
  return sum;
}

KERNEL(ITEMS)
multiply(scalar alpha, BAND_VIEW(A), VIEW(x), int hermitian, scalar beta, VIEW(row_sums),
         VIEW(col_sums), Tiling tiling) {
  local Exchange exchange;
  local scalar parts[ITEMS];

  const Tile tile = own_tile(BAND(A, 0), tiling);
  if (tile.place > 0 && tile.cols.begin >= tile.cols.end) return;
  const Band A = BAND(A, tile.member);
  const Vector x = VECTOR(x, tile.member);
  const Share share = own_share(A, tile, tiling);
  const Matrix col_sums = MATRIX(col_sums, tile.member);
  const long slot = TRANSPOSED ? tile.block % col_sums.cols : 0;

  // A^H x is the conjugate of A^T conj(x).
  scalar by_row[ROWS], x_rows[ROWS];
  if (TRANSPOSED) load_own_rows(x_rows, x, tile, share);
  UNROLL
  for (int r = 0; r < ROWS; ++r) {
    by_row[r] = ZERO;
    if (TRANSPOSED) x_rows[r] = conjugate_if(hermitian, x_rows[r]);
  }

  NO_UNROLL
  for (long left = tile.cols.begin; left < tile.cols.end; left += share.slices * COLS) {
    const long j = left + share.slice * COLS;
    scalar by_col[COLS];
    if (share.in_packs && is_solid(A, tile, j, COLS)) {
      multiply_step(by_row, by_col, A, tile, share, j, x, x_rows, true);
    } else {
      multiply_step(by_row, by_col, A, tile, share, j, x, x_rows, false);
    }
#if TRANSPOSED
    const scalar sum = conjugate_if(hermitian, sum_over_lanes(by_col, share, &exchange, parts));
    if (share.lane < COLS && j + share.lane < tile.cols.end)
      put_sum(col_sums, j + share.lane, slot, alpha, sum, beta);
#endif
  }

#if DIRECT
  UNROLL
  for (int r = 0; r < ROWS; ++r) exchange.at[r][item_index()] = by_row[r];
  local_barrier();
  for (int r = share.slice; r < ROWS; r += share.slices) {
    scalar sum = ZERO;
    for (int item = share.lane; item < ITEMS; item += share.lanes) sum += exchange.at[r][item];
    const long i = tile.rows.begin + own_row(share, r);
    if (i < tile.rows.end) put_sum(MATRIX(row_sums, tile.member), i, tile.place, alpha, sum, beta);
  }
#endif
}
