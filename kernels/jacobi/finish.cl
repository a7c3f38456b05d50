// Reads the values and the vectors off one member's orthogonal columns, in order.
#include "jacobi/columns.cl"

// U gets the normalized columns and V the rotations, if they have columns. Eigenvalues rise, and
// singular values fall.
KERNEL(ITEMS)
finish(VIEW(W), long height, int hermitian, global Notes* notes, global real* all_squares,
       global int* all_places, VIEW_OF(real, values), VIEW(U), VIEW(V), VIEW_OF(int, info)) {
  const long member = group_index();
  const Matrix W = MATRIX(W, member), U = MATRIX(U, member), V = MATRIX(V, member);
  const int n = W.cols;
  global real* squares = all_squares + member * n;
  global int* places = all_places + member * n;

  for (int j = item_index(); j < n; j += ITEMS) {
    real sum = 0;
    for (long i = 0; i < height; ++i) sum += squared(load(W, i, j));
    squares[j] = sum;
  }
  memory_barrier();

  const bool is_finite = *START(info, member) != NOT_FINITE;
  for (int j = item_index(); j < n; j += ITEMS) {
    const real own = squares[j];
    int place = 0, rank = 0;
    for (int k = 0; k < n; ++k) {
      const real other = squares[k];
      place += other == own ? k < j : (other < own) == hermitian;
      rank += other > NEGLIGIBLE;
    }
    places[j] = place;
    const real value = ldexp(sqrt(own) - notes[member].shift, -notes[member].exponent);
    START(values, member)[place] = is_finite ? value : NAN;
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
