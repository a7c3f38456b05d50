// The secular equations of one level: 1 + sum_i w_i / (p_i - root) = 0, for each merge. The p_i
// are the poles or, for singular values, their squares. A root is kept as its offset from the
// nearer pole, its origin, so that its distance from every pole has a small relative error.
#include "common/view.cl"

typedef JOIN(REAL, 4) real4;

// The columns of the table. Matches SecularField in conquer/merge.hpp, which explains them.
typedef struct {
  global real *pole, *weight, *total_weight, *first, *last;
  global real *root, *root_first, *root_last;
  global real *origin, *offset, *z, *right_scale, *left_scale;
  int squared;
} Secular;

#define SECULAR_PARAMETERS VIEW(table), int squared
#define SECULAR make_secular(MATRIX(table, 0), squared)

INLINE Secular make_secular(Matrix table, int squared) {
#define FIELD(index) address(table, 0, index)
  const Secular s = {FIELD(0), FIELD(1), FIELD(2), FIELD(3),  FIELD(4),  FIELD(5),  FIELD(6),
                     FIELD(7), FIELD(8), FIELD(9), FIELD(10), FIELD(11), FIELD(12), squared};
  return s;
}

// p(a) - p(b)
INLINE real gap(Secular s, real a, real b) { return (a - b) * (s.squared ? a + b : 1); }

// p_i - root j
INLINE real distance_to_root(Secular s, int i, int j) {
  return gap(s, s.pole[i], s.origin[j]) - s.offset[j];
}
