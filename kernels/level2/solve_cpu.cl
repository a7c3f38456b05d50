// x = inverse(A) x, or with A^T, by substitution in one item, always along A's columns.
#include "common/divisor.cl"
#include "level2/band.cl"

KERNEL(1) solve(BAND_VIEW(A), int transposed, int forward, int unit, VIEW(x)) {
  const Band A = BAND(A, group_index());
  const Vector x = VECTOR(x, group_index());
  for (long step = 0; step < A.rows; ++step) {
    const long j = forward ? step : A.rows - 1 - step;
    const global element* const column = A.data + column_start(A, j);
    const Range all = rows_of(A, j);
    const Range rows = A.above == 0 ? make_range(j + 1, all.end) : make_range(all.begin, j);
    scalar value = load_entry(x, j);
    if (transposed) {
      for (long i = rows.begin; i < rows.end; ++i)
        value = mul_add(column[i], -load_entry(x, i), value);
    }
    if (!unit) value = divide(value, make_divisor(column[j]));
    store_entry(x, j, value);
    if (!transposed) {
      for (long i = rows.begin; i < rows.end; ++i)
        store_entry(x, i, mul_add(column[i], -value, load_entry(x, i)));
    }
  }
}
