// multiply_gpu.cl's job for a single item, which runs down COLS columns at a time.
#include "level2/output.cl"
#include "level2/tile.cl"
#include "level2/wide.cl"

// `count` is a constant, and that many columns from j have the same rows.
INLINE void multiply_columns(scalar* by_row, scalar* by_col, Band A, Tile tile, long j, int count,
                             Vector x, const scalar* x_rows) {
  Column columns[COLS];
  scalar x_cols[COLS];
  WideDot dots[COLS];
  UNROLL
  for (int c = 0; c < COLS; ++c) {
    if (c >= count) continue;
    columns[c] = column_of(A, tile, j + c);
    if (DIRECT) x_cols[c] = load_entry(x, j + c);
    dots[c].straight = dots[c].crossed = 0;
  }
  long i = columns[0].first;
  for (; i + WIDE - 1 <= columns[0].last; i += WIDE) {
    wide sum = DIRECT ? PRIVATE_WIDE(by_row + i) : 0;
    UNROLL
    for (int c = 0; c < COLS; ++c) {
      if (c >= count) continue;
      const wide a = GLOBAL_WIDE(columns[c].top + i);
      if (DIRECT) sum = wide_mul_add(a, x_cols[c], sum);
      if (TRANSPOSED) dots[c] = add_products(dots[c], a, PRIVATE_WIDE(x_rows + i));
    }
    if (DIRECT) PRIVATE_WIDE(by_row + i) = sum;
  }
  UNROLL
  for (int c = 0; c < COLS; ++c) {
    if (c >= count) continue;
    by_col[c] = total_of(dots[c]);
    NO_UNROLL
    for (long k = i; k <= columns[0].last; ++k) {
      if (DIRECT) by_row[k] = mul_add(columns[c].top[k], x_cols[c], by_row[k]);
      if (TRANSPOSED) by_col[c] = mul_add(columns[c].top[k], x_rows[k], by_col[c]);
    }
  }
}

KERNEL(1)
multiply(scalar alpha, BAND_VIEW(A), VIEW(x), int hermitian, scalar beta, VIEW(row_sums),
         VIEW(col_sums), Tiling tiling) {
  const Tile tile = own_tile(BAND(A, 0), tiling);
  if (tile.place > 0 && tile.cols.begin >= tile.cols.end) return;
  const Band A = BAND(A, tile.member);
  const Vector x = VECTOR(x, tile.member);
  const Matrix row_sums = MATRIX(row_sums, tile.member), col_sums = MATRIX(col_sums, tile.member);
  const long top = tile.rows.begin, rows = tile.rows.end - top;
  const long slot = TRANSPOSED ? tile.block % col_sums.cols : 0;

  scalar by_row[ROWS], x_rows[ROWS], by_col[COLS];
  for (long i = 0; i < rows; ++i) {
    if (DIRECT) by_row[i] = ZERO;
    if (TRANSPOSED) x_rows[i] = conjugate_if(hermitian, load_entry(x, top + i));
  }
  for (long j = tile.cols.begin; j < tile.cols.end;) {
    const int count = is_solid(A, tile, j, COLS) ? COLS : 1;
    if (count == COLS) {
      multiply_columns(by_row, by_col, A, tile, j, COLS, x, x_rows);
    } else {
      multiply_columns(by_row, by_col, A, tile, j, 1, x, x_rows);
    }
    NO_UNROLL
    for (int c = 0; TRANSPOSED && c < count; ++c)
      put_sum(col_sums, j + c, slot, alpha, conjugate_if(hermitian, by_col[c]), beta);
    j += count;
  }
  NO_UNROLL
  for (long i = 0; DIRECT && i < rows; ++i)
    put_sum(row_sums, top + i, tile.place, alpha, by_row[i], beta);
}
