// update_gpu.cl's job for a single item, which runs down one column at a time.
#include "level2/tile.cl"
#include "level2/wide.cl"

KERNEL(1) update(scalar alpha, VIEW(x), VIEW(y), int hermitian, BAND_VIEW(A), Tiling tiling) {
  const Tile tile = own_tile(BAND(A, 0), tiling);
  if (tile.cols.begin >= tile.cols.end) return;
  const Band A = BAND(A, tile.member);
  const Vector x = VECTOR(x, tile.member), y = VECTOR(y, tile.member);
  const long top = tile.rows.begin;

  scalar x_rows[ROWS], y_rows[ROWS];
  for (long i = top; i < tile.rows.end; ++i) {
    x_rows[i - top] = load_entry(x, i);
    if (MIRRORED) y_rows[i - top] = conjugate_if(hermitian, load_entry(y, i));
  }
  for (long j = tile.cols.begin; j < tile.cols.end; ++j) {
    const Column column = column_of(A, tile, j);
    const scalar x_weight = mul(alpha, load_entry(y, j));
    const scalar y_weight = MIRRORED ? conjugate_if(hermitian, mul(alpha, load_entry(x, j))) : ZERO;
    long i = column.first;
    for (; i + WIDE - 1 <= column.last; i += WIDE) {
      wide a = wide_mul_add(PRIVATE_WIDE(x_rows + i), x_weight, GLOBAL_WIDE(column.top + i));
      if (MIRRORED) a = wide_mul_add(PRIVATE_WIDE(y_rows + i), y_weight, a);
      GLOBAL_WIDE(column.top + i) = a;
    }
    NO_UNROLL
    for (; i <= column.last; ++i) {
      const scalar a = mul_add(x_rows[i], x_weight, column.top[i]);
      column.top[i] = MIRRORED ? mul_add(y_rows[i], y_weight, a) : a;
    }
    if (hermitian && j >= top && j < tile.rows.end)
      column.top[j - top] = from_real(real_part(column.top[j - top]));
  }
}
