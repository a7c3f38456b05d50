// The part of a matrix that remains to be factored. A row keeps its index in memory during a panel,
// while interchanges change its turn, which counts from the corner where elimination starts.
#include "common/view.cl"

typedef struct {
  Matrix stored;
  int upper, hermitian;
} Active;

// Turns a turn into an index, and an index into a turn.
INLINE int counterpart(Active A, int i) { return A.upper ? A.stored.rows - 1 - i : i; }

INLINE bool is_mirrored(Active A, int i, int j) { return A.upper ? i > j : i < j; }

INLINE global element* place_of(Active A, int i, int j) {
  const bool mirrored = is_mirrored(A, i, j);
  return address(A.stored, mirrored ? j : i, mirrored ? i : j);
}

INLINE scalar get(Active A, int i, int j) {
  return conjugate_if(A.hermitian & is_mirrored(A, i, j), *place_of(A, i, j));
}

INLINE void set(Active A, int i, int j, scalar value) {
  *place_of(A, i, j) = conjugate_if(A.hermitian & is_mirrored(A, i, j), value);
}
