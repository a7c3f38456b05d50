// P A = L U for a few columns, by one item, which makes the interchanges across the whole panel.
#include "lu/leaf.cl"
#include "lu/pivot_size.cl"

INLINE long first_largest(const global scalar* column, long begin, long end) {
  ulong largest = 0;
  for (long i = begin; i < end; ++i) largest = max(largest, pivot_size(column[i]));
  long row = begin;
  while (pivot_size(column[row]) != largest) ++row;
  return row;
}

INLINE void swap_entries(global scalar* column, long i, long j) {
  const scalar held = column[i];
  column[i] = column[j];
  column[j] = held;
}

INLINE void subtract_multiple(global scalar* restrict y, const global scalar* restrict x,
                              scalar factor, long begin, long end) {
  for (long i = begin; i < end; ++i) y[i] = mul_add(x[i], -factor, y[i]);
}

KERNEL(1) getf2(LEAF_PARAMETERS) {
  const Matrix A = MATRIX(A, group_index());
  global int* info = START(info, group_index());
  long pivot_rows[WIDTH];

  for (int k = 0; k < leaf.width; ++k) {
    global scalar* column = address(A, 0, leaf.left + k);
    for (int j = 0; j < k; ++j)
      subtract_multiple(column, address(A, 0, leaf.left + j), column[j], j + 1, A.rows);

    pivot_rows[k] = leaf.has_pivoting ? first_largest(column, k, A.rows) : k;
    if (leaf.has_pivoting) START(pivots, group_index())[k] = leaf.first_row + pivot_rows[k] + 1;
    for (int j = 0; j < leaf.width; ++j)
      swap_entries(address(A, 0, leaf.left + j), k, pivot_rows[k]);

    if (!is_zero(column[k])) {
      const Divisor divisor = make_divisor(column[k]);
      for (long i = k + 1; i < A.rows; ++i) column[i] = divide(column[i], divisor);
    } else if (*info == 0) {
      *info = leaf.first_row + k + 1;
    }
  }

  for (long j = 0; j < A.cols; ++j) {
    if (j >= leaf.left && j < leaf.left + leaf.width) continue;
    for (int k = 0; k < leaf.width; ++k) swap_entries(address(A, 0, j), k, pivot_rows[k]);
  }
}
