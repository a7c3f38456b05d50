// A = L L^H for a small block, by one item, a column at a time.
#include "common/view.cl"

#define ORDER (SIDE * PER_ITEM)

KERNEL(1) potf2(VIEW(A), VIEW_OF(int, info), long first_index) {
  const Matrix A = MATRIX(A, group_index());
  global int* info = START(info, group_index());
  const int n = A.rows;

  scalar columns[ORDER][ORDER];
  for (int j = 0; j < n; ++j) {
    scalar* column = columns[j];
    for (int i = j; i < n; ++i) column[i] = load(A, i, j);
    for (int k = 0; k < j; ++k) {
      const scalar factor = -conjugate(columns[k][j]);
      for (int i = j; i < n; ++i) column[i] = mul_add(columns[k][i], factor, column[i]);
    }

    const real pivot = real_part(column[j]);
    if (!(pivot > 0)) {
      store(A, j, j, from_real(pivot));
      if (*info == 0) *info = first_index + j + 1;
      return;
    }
    const real root = sqrt(pivot), scale = 1 / root;
    store(A, j, j, from_real(root));
    for (int i = j + 1; i < n; ++i) {
      column[i] *= scale;
      store(A, i, j, column[i]);
    }
  }
}
