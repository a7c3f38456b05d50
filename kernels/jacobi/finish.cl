// Reads the values and the vectors off one member's orthogonal columns, in order.
#include "jacobi/columns.cl"

// U gets the normalized columns and V the rotations, if they have columns. Singular values are the
// columns' norms, and fall. Eigenvalues rise. They are Rayleigh quotients, from AW = A W, because a
// norm less the shift would have an error in proportion to the shift.
KERNEL(ITEMS)
finish(VIEW(W), long height, int hermitian, VIEW(AW), global Notes* notes, global real* scratch,
       global int* all_places, VIEW_OF(real, values), VIEW(U), VIEW(V), VIEW_OF(int, info)) {
  const long member = group_index();
  const Matrix W = MATRIX(W, member), U = MATRIX(U, member), V = MATRIX(V, member);
  const Matrix AW = MATRIX(AW, member);
  const int n = W.cols;
  global real* squares = scratch + member * 2 * n;
  global real* keys = squares + n;  // to sort by
  global int* places = all_places + member * n;

  for (int j = item_index(); j < n; j += ITEMS) {
    real square = 0, product = 0;
    for (long i = 0; i < height; ++i) {
      const scalar w = load(W, i, j);
      square += squared(w);
      product += real_part(mul(conjugate(w), load(AW, i, j)));
    }
    squares[j] = square;
    keys[j] = hermitian ? product / square : -square;
  }
  memory_barrier();

  const bool is_finite = *START(info, member) != NOT_FINITE;
  for (int j = item_index(); j < n; j += ITEMS) {
    const real key = keys[j], value = hermitian ? key : sqrt(-key);
    int place = 0, rank = 0;
    for (int k = 0; k < n; ++k) {
      place += keys[k] == key ? k < j : keys[k] < key;
      rank += squares[k] > NEGLIGIBLE;
    }
    places[j] = place;
    START(values, member)[place] = is_finite ? ldexp(value, -notes[member].exponent) : NAN;
    if (j == 0) notes[member].rank = rank;
  }
  memory_barrier();

  for (int j = 0; j < n; ++j) {
    const real scale = squares[j] > NEGLIGIBLE ? 1 / sqrt(squares[j]) : 0;
    const int place = places[j];
    for (long i = item_index(); i < (U.cols > 0 ? height : 0); i += ITEMS)
      store(U, i, place, load(W, i, j) * scale);
    for (long i = height + item_index(); i < W.rows; i += ITEMS)
      store(V, i - height, place, load(W, i, j));
  }
}
