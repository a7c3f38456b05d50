// The mirroring load of symm and hemm: writes out columns of a matrix of which one triangle is
// stored. Tiles pass through local memory, so that reads and writes both follow memory order.
#include "common/view.cl"

// A holds the lower triangle. The panel gets its columns from first_col on.
KERNEL(ITEMS) mirror(VIEW(A), int hermitian, long first_col, VIEW(panel)) {
  local scalar tile[SIDE][SIDE + 1];
  const Matrix A = MATRIX(A, 0), panel = MATRIX(panel, 0);
  const long tiles_down = (panel.rows + SIDE - 1) / SIDE;
  const long top = group_index() % tiles_down * SIDE, left = group_index() / tiles_down * SIDE;
  const bool read_by_columns = (top >= first_col + left) == (A.row_stride == 1);

  for (int index = item_index(); index < SIDE * SIDE; index += ITEMS) {
    const int r = read_by_columns ? index % SIDE : index / SIDE,
              c = read_by_columns ? index / SIDE : index % SIDE;
    const long i = top + r, j = first_col + left + c;
    const scalar stored = load_clamped(A, max(i, j), min(i, j));
    tile[c][r] = hermitian && i == j ? from_real(real_part(stored))
                                     : conjugate_if(hermitian && i < j, stored);
  }
  local_barrier();
  for (int index = item_index(); index < SIDE * SIDE; index += ITEMS) {
    const int r = index % SIDE, c = index / SIDE;
    if (top + r < panel.rows && left + c < panel.cols) store(panel, top + r, left + c, tile[c][r]);
  }
}
