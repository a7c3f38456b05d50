// Applies the interchanges one by one to `width` columns.
#include "auxiliary/pivots.cl"

KERNEL(1) swap_rows(VIEW(A), INTERCHANGES, long width) {
  const long member_groups = (A_layout.cols + width - 1) / width,
             member = group_index() / member_groups;
  const Matrix A = MATRIX(A, member);
  const Interchanges swaps = INTERCHANGES_OF(member, A.rows);
  const long left = (group_index() - member * member_groups) * width,
             cols = min(width, A.cols - left);
  for (long s = 0; s < swaps.count; ++s) {
    global element *own = address(A, own_row(swaps, s), left),
                   *other = address(A, other_row(swaps, s), left);
    if (own == other) continue;
    for (long j = 0; j < cols; ++j) {
      const element held = own[j * A.col_stride];
      own[j * A.col_stride] = other[j * A.col_stride];
      other[j * A.col_stride] = held;
    }
  }
}
