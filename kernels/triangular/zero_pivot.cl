// Reports the first zero on a diagonal. A group takes one member of the batch.
#include "common/view.cl"

KERNEL(ITEMS) find_zero_pivot(VIEW(A), VIEW_OF(int, info), long first_index) {
  local int first;
  const Matrix A = MATRIX(A, group_index());
  const int n = min(A.rows, A.cols);
  if (item_index() == 0) first = n;
  local_barrier();

  int own = n;
#pragma unroll 8
  for (long i = item_index(); i < n; i += ITEMS)
    own = is_zero(load(A, i, i)) ? min(own, (int)i) : own;
  if (own < n) atomic_min(&first, own);
  local_barrier();

  global int* info = START(info, group_index());
  if (item_index() == 0 && first < n && *info == 0) *info = first_index + first + 1;
}
