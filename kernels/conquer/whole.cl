// All the levels of divide and conquer for a small matrix, in one group. An item takes a column: it
// finds its root, and forms its vector. The vectors are stacks, as conquer/merge.hpp explains.
#define TEAM 1
#include "common/meet.cl"
#include "conquer/sorted.cl"
#include "conquer/vectors.cl"

#define FOR_OWN(j, count) for (int j = item_index(); j < (count); j += ITEMS)

typedef struct {
  Secular s;
  global SortedColumn* sorted;
  Vector d, e;
  int n;
  long ld;
} Problem;

// The one of 2^depth merges that has column j.
INLINE Merge merge_of(Problem p, int depth, int j) {
  const long n = p.n, index = (((j + 1L) << depth) - 1) / n;
  Merge merge = {index * n >> depth, (2 * index + 1) * n >> (depth + 1), (index + 1) * n >> depth};
  merge.joins = merge.end - merge.begin > 1;
  if (merge.joins) {
    merge.after = load_entry(p.e, merge.middle - 1);
    merge.before = p.s.squared ? load_entry(p.d, merge.middle - 1) : fabs(merge.after);
  }
  return merge;
}

INLINE PoleSpan poles_of(Problem p, Merge merge) {
  const PoleSpan span = {merge.begin, merge.begin + p.sorted[merge.begin].poles};
  return span;
}

INLINE real value_of_leaf(Problem p, int j, bool is_padded) {
  const real d = load_entry(p.d, j);
  if (p.s.squared) return is_padded || j < p.n - 1 ? -1 : fabs(d);
  const real before = j > 0 ? load_entry(p.e, j - 1) : 0;
  return d - fabs(j < p.n - 1 ? load_entry(p.e, j) : 0) - fabs(before);
}

INLINE void merge_values(Problem p, int depth) {
  FOR_OWN(j, p.n) { sort_column(p.s, merge_of(p, depth, j), j, p.sorted); }
  MEET(ALL_MEMORY);
  FOR_OWN(j, p.n) {
    const Merge merge = merge_of(p, depth, j);
    if (j == merge.begin) deflate_merge(p.s, merge, p.sorted);
  }
  MEET(ALL_MEMORY);
  FOR_OWN(j, p.n) {
    const PoleSpan span = poles_of(p, merge_of(p, depth, j));
    if (j >= span.end) continue;
    find_root(p.s, span, j, 0);
    p.s.root[j] /= unit_for(p.sorted[span.begin].norm);
  }
  MEET(ALL_MEMORY);
  FOR_OWN(j, p.n) {
    const PoleSpan span = poles_of(p, merge_of(p, depth, j));
    if (j < span.end) recompute_z(p.s, span, j, 0);
  }
  MEET(ALL_MEMORY);
  FOR_OWN(j, p.n) {
    const PoleSpan span = poles_of(p, merge_of(p, depth, j));
    if (j < span.end) find_ends(p.s, span, j, 0);
  }
  MEET(ALL_MEMORY);
}

// Column j of the row-major S that turns the vectors of two blocks into the merged block's. It
// undoes deflation's rotations, from the last.
INLINE void fill_column(Problem p, Merge merge, bool is_left, int j, global real* S) {
  const PoleSpan span = poles_of(p, merge);
  const bool is_root = j < span.end;
  int pole = span.end - 1;
  real share = is_root ? coefficient(p.s, is_left, span.begin, pole, j) : 0;
  for (int place = merge.end - 1; place >= merge.begin; --place) {
    const global SortedColumn* const column = p.sorted + place;
    global real* const element = S + column->source * p.ld + (j - merge.begin);
    if (column->merged_col < 0) {
      *element = share;
      --pole;
      share = is_root && pole >= span.begin ? coefficient(p.s, is_left, span.begin, pole, j) : 0;
    } else {
      const bool rotates = !(is_left && column->is_right_only);
      const real c = rotates ? column->cosine : 1, s = rotates ? column->sine : 0;
      const real own = column->merged_col == j;
      *element = s * share + c * own;
      share = c * share - s * own;
    }
  }
}

// Row i of merged = blocks S, in PRODUCT_COLS columns from `left` on.
INLINE void multiply(Problem p, Merge merge, int i, int left, const global real* blocks,
                     const global real* S, global real* merged) {
  const int cols = merge.end - merge.begin - left;
  if (cols <= 0) return;
  const int first = i < merge.middle ? merge.begin : merge.middle;
  const int count = (i < merge.middle ? merge.middle : merge.end) - first;
  typedef JOIN(REAL, 8) Row;
  Row sums = 0;
#pragma unroll 4
  for (int k = 0; k < count; ++k)
    sums += blocks[i + k * p.ld] * *(const global Row*)(S + (first + k) * p.ld + left);
  const real parts[PRODUCT_COLS] = {sums.s0, sums.s1, sums.s2, sums.s3,
                                    sums.s4, sums.s5, sums.s6, sums.s7};
  UNROLL
  for (int col = 0; col < PRODUCT_COLS; ++col) {
    if (col < cols) merged[i + (left + col) * p.ld] = parts[col];
  }
}

INLINE void merge_vectors(Problem p, int depth, bool is_left, const global real* blocks,
                          global real* S, global real* merged) {
  FOR_OWN(j, p.n) {
    const Merge merge = merge_of(p, depth, j);
    fill_column(p, merge, is_left, j, S);
    for (int col = merge.end - merge.begin; col % PRODUCT_COLS != 0; ++col) S[j * p.ld + col] = 0;
  }
  MEET(ALL_MEMORY);
  const int order = ((p.n - 1) >> depth) + 1, lanes = min(ITEMS, p.n), slices = ITEMS / lanes;
  for (int i = item_index() % lanes; i < p.n && item_index() / lanes < slices; i += lanes) {
    const Merge merge = merge_of(p, depth, i);
    for (int part = item_index() / lanes; part * PRODUCT_COLS < order; part += slices)
      multiply(p, merge, i, part * PRODUCT_COLS, blocks, S, merged);
  }
  MEET(ALL_MEMORY);
}

INLINE void store_sorted(Problem p, const global real* vectors, Matrix Z) {
  const int lanes = min(ITEMS, p.n), slices = ITEMS / lanes;
  for (int i = item_index() % lanes; i < p.n && item_index() / lanes < slices; i += lanes) {
    for (int j = item_index() / lanes; j < Z.cols; j += slices) {
      const real entry = vectors[i + p.sorted[min(j, p.n - 1)].source * p.ld];
      store(Z, i, j, j < p.n ? entry : 0);
    }
  }
}

// `results` gets the values, ascending and times the member's factor if there are any, and maybe
// the first and last rows of the right vectors. `squares` has two more than the wanted sides.
KERNEL(ITEMS)
conquer_whole(WholeProblems problems, VIEW(d), VIEW(e), VIEW(factors), VIEW(table),
              global SortedColumn* sorted, VIEW(squares), VIEW(results), VIEW(left), VIEW(right),
              long members) {
  const long member = group_index();
  const bool is_last = member == members - 1;
  const Problem p = {make_secular(MATRIX(table, member), problems.squared),
                     sorted + member * problems.order,
                     VECTOR(d, member),
                     VECTOR(e, member),
                     is_last ? problems.last_order : problems.order,
                     problems.ld};
  const bool is_padded = problems.are_blocks && !is_last;
  const int sides = (left_layout.cols > 0) + (right_layout.cols > 0);
  const bool starts_left = left_layout.cols > 0;

  // The stacks of the sides and a spare one take turns. The last square is S.
  const Matrix squares = MATRIX(squares, member);
  int turn = 0;
#define STACK(turn) address(squares, 0, (turn) % (sides + 1))
  FOR_OWN(j, p.n) {
    p.s.root[j] = value_of_leaf(p, j, is_padded);
    p.s.root_first[j] = p.s.root_last[j] = 1;
    const bool is_negative = j == p.n - 1 && !is_padded && load_entry(p.d, j) < 0;
    for (int side = 0; side < sides; ++side)
      STACK(side)[j] = side == 0 && starts_left && is_negative ? -1 : 1;
  }
  MEET(ALL_MEMORY);

  int depth = 31 - clz(max(p.n - 1, 1));
  NO_UNROLL_DO
  do {
    merge_values(p, depth);
    NO_UNROLL
    for (int side = 0; side < sides; ++side, ++turn) {
      merge_vectors(p, depth, side == 0 && starts_left, STACK(turn), address(squares, 0, sides + 1),
                    STACK(turn + sides));
    }
  } while (--depth >= 0);

  const Matrix results = MATRIX(results, member);
  const real factor = factors_layout.rows > 0 ? *START(factors, member) : 1;
  FOR_OWN(j, p.n) {
    int place = 0;
    for (int i = 0; i < p.n; ++i) place += precedes(p.s, i, j);
    p.sorted[place].source = j;
    store(results, place, 0, p.s.root[j] * factor);
    if (results.cols == 1) continue;
    store(results, place, 1, p.s.root_first[j]);
    store(results, place, 2, p.s.root_last[j]);
  }
  MEET(ALL_MEMORY);
  if (left_layout.cols > 0) store_sorted(p, STACK(turn), MATRIX(left, member));
  if (right_layout.cols > 0) store_sorted(p, STACK(turn + sides - 1), MATRIX(right, member));
}
