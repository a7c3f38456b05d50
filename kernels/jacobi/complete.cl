// Extends the first `rank` columns of one member's U, which are orthonormal, to all its columns.
#include "jacobi/columns.cl"

// Column j starts as the unit vector that is furthest from the span of those before it. At least
// 1 / sqrt(rows) of it survives, so two passes of Gram-Schmidt are enough. W is scratch.
KERNEL(ITEMS) complete(VIEW(U), VIEW(W), const global Notes* notes) {
  local real weights[ITEMS], shared[ITEMS];
  local long rows[ITEMS];
  const Matrix U = MATRIX(U, group_index());
  global scalar* overlaps = START(W, group_index());
  const int item = item_index();

  long j = notes[group_index()].rank;
  if (j == U.cols) return;
  do {
    weights[item] = INFINITY;
    rows[item] = 0;
    for (long i = item; i < U.rows; i += ITEMS) {
      real weight = 0;
      for (long k = 0; k < j; ++k) weight += squared(load(U, i, k));
      if (weight < weights[item]) {
        weights[item] = weight;
        rows[item] = i;
      }
    }
    memory_barrier();

    int lightest = 0;
    for (int k = 1; k < ITEMS; ++k) lightest = weights[k] < weights[lightest] ? k : lightest;
    const long row = rows[lightest];
    for (long i = item; i < U.rows; i += ITEMS) {
      scalar u = i == row ? ONE : ZERO;
      for (long k = 0; k < j; ++k) u = mul_add(load(U, i, k), -conjugate(load(U, row, k)), u);
      store(U, i, j, u);
    }
    memory_barrier();

    for (long k = item; k < j; k += ITEMS) {
      scalar sum = ZERO;
      for (long i = 0; i < U.rows; ++i) sum = mul_add(conjugate(load(U, i, k)), load(U, i, j), sum);
      overlaps[k] = sum;
    }
    memory_barrier();

    real squares = 0;
    for (long i = item; i < U.rows; i += ITEMS) {
      scalar excess = ZERO;
      for (long k = 0; k < j; ++k) excess = mul_add(load(U, i, k), overlaps[k], excess);
      const scalar u = load(U, i, j) - excess;
      store(U, i, j, u);
      squares += squared(u);
    }
    const real scale = 1 / sqrt(group_sum(squares, U.rows, shared));
    for (long i = item; i < U.rows; i += ITEMS) store(U, i, j, load(U, i, j) * scale);
  } while (++j < U.cols);
}
