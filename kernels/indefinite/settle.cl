// Ends a panel, once the update is made. The rows that lost their turns to pivots still lie in the
// panel's columns: their elements move to where the pivots were, and the factor takes their place.
// No element is both a source and a target, so each is handled on its own.
#include "indefinite/active.cl"

KERNEL(ITEMS)
settle_panel(VIEW(A), int upper, int hermitian, int width, VIEW(factor), const global int* turns,
             const global int* first_turns, int number) {
  const Active A = {MATRIX(A, 0), upper, hermitian};
  const Matrix factor = MATRIX(factor, 0);
  const int begin = first_turns[number];
  const int end = width + first_turns[number + 1];
  const int k = group_index() % factor.cols, top = group_index() / factor.cols * ITEMS * ROWS;
  if (k < begin || k >= end) return;

  const int j = counterpart(A, k), column_turn = turns[j];
  const int bottom = min(top + ITEMS * ROWS, (int)factor.rows);
  for (int t = max(top, k) + item_index(); t < bottom; t += ITEMS) {
    const int i = counterpart(A, t), row_turn = turns[i];
    if (min(row_turn, column_turn) >= end)
      set(A, counterpart(A, row_turn), counterpart(A, column_turn), get(A, i, j));
    set(A, i, j, load(factor, t, k));
  }
}
