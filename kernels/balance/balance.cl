// LAPACK's gebal, which only reads A and says how to balance it. Each choice depends on the one
// before, so a matrix has one group.
#define MEASURE SQUARES
#define PER_ITEM 1
#include "auxiliary/tally.cl"
#include "balance/fold.cl"

// The bounds of LAPACK's drivers for the largest element, and of gebal for a scale factor.
#define SAFE_EXPONENT (IS_DOUBLE ? 459 : 40)
#define MOST_EXPONENT (IS_DOUBLE ? 969 : 102)

// The elements of a line that an item asks for before it looks at any.
#define AHEAD (ITEMS < 256 ? 1 : 8)

// A's rows and columns that have no place in B yet.
typedef struct {
  global int* is_left;
  global int* witnesses;  // for each row, no element before this one keeps it from being isolated
  int count;
} Remainder;

// Takes out, one by one, the rows that have only zeros in the other remaining columns. They fill
// the lines from `place` on, in steps of 1 or -1. Returns how many there were.
INLINE int isolate(Matrix A, Remainder rest, global BalancedLine* place, int step,
                   local real* values) {
  const int n = A.rows;
  for (int i = item_index(); i < n; i += ITEMS) rest.witnesses[i] = 0;
  int taken = 0;
  for (bool goes_on = rest.count > 1; goes_on;) {
    // The row nearest to the place wins, so that a triangular matrix keeps its order.
    real best = -n;
    for (int i = item_index(); i < n; i += ITEMS) {
      if (!rest.is_left[i]) continue;
      int j = rest.witnesses[i];
      while (j < n && (j == i || !rest.is_left[min(j, n - 1)] || is_zero(load_clamped(A, i, j))))
        ++j;
      rest.witnesses[i] = j;
      if (j == n) best = fmax(best, (real)(-step * i));
    }
    barrier(ALL_MEMORY);
    best = group_max(best, values);
    const bool is_found = best > -n;
    if (is_found && item_index() == 0) {
      rest.is_left[(int)fabs(best)] = false;
      place[taken * step].source = fabs(best);
    }
    barrier(ALL_MEMORY);
    taken += is_found;
    goes_on = is_found && rest.count - taken > 1;
  }
  return taken;
}

// Of the balanced matrix's largest element.
INLINE real largest_exponent(Matrix A, const global BalancedLine* lines, int cols,
                             local real* values) {
  real largest = NO_EXPONENT;
  for (int j = 0; j < cols; ++j) {
    const BalancedLine col = lines[j];
    for (int first = item_index(); first < A.rows; first += AHEAD * ITEMS) {
      BalancedLine rows[AHEAD];
      scalar elements[AHEAD];
      UNROLL
      for (int a = 0; a < AHEAD; ++a) {
        rows[a] = lines[min(first + a * ITEMS, (int)A.rows - 1)];
        elements[a] = load(A, rows[a].source, col.source);
      }
      UNROLL
      for (int a = 0; a < AHEAD; ++a)
        largest = fmax(largest, exponent_of(widen(elements[a]), col.exponent - rows[a].exponent));
    }
  }
  return group_max(largest, values);
}

INLINE int safe_shift(real exponent) {
  if (exponent == NO_EXPONENT || exponent == INFINITY) return 0;
  return clamp((int)exponent, -SAFE_EXPONENT, SAFE_EXPONENT) - (int)exponent;
}

// The exponent of a line whose column and row have these norms. It changes only for a real gain.
INLINE int better_exponent(int exponent, real col, real row) {
  if (col == 0 || row == 0) return exponent;
  const real sum = col + row;
  int better = exponent;
  for (; col < row / 2 && better < MOST_EXPONENT; ++better, col *= 2) row /= 2;
  for (; col / 2 >= row && better > -MOST_EXPONENT; --better, col /= 2) row *= 2;
  return col + row < 0.95f * sum ? better : exponent;
}

// One pass over the lines. As in LAPACK, the norms include the diagonal, which stops the scaling
// where more of it would spoil the eigenvectors. Returns whether anything changed.
INLINE bool even_out(Matrix A, global BalancedLine* lines, Balance balance, local Tally* of_col,
                     local Tally* of_row) {
  bool has_changed = false;
  for (int k = balance.begin; k < balance.end; ++k) {
    const BalancedLine line = lines[k];
    Tally col = {0}, row = {0};
    for (int first = balance.begin + item_index(); first < balance.end; first += AHEAD * ITEMS) {
      int gaps[AHEAD];
      scalar in_col[AHEAD], in_row[AHEAD];
      UNROLL
      for (int a = 0; a < AHEAD; ++a) {
        const BalancedLine other = lines[min(first + a * ITEMS, balance.end - 1)];
        gaps[a] = line.exponent - other.exponent;
        in_col[a] = load(A, other.source, line.source);
        in_row[a] = load(A, line.source, other.source);
      }
      UNROLL
      for (int a = 0; a < AHEAD; ++a) {
        const real weight = first + a * ITEMS < balance.end;
        count(&col, shifted(in_col[a], balance.shift + gaps[a]), weight);
        count(&row, shifted(in_row[a], balance.shift - gaps[a]), weight);
      }
    }
    barrier(ALL_MEMORY);
    const real col_norm = result_of(group_total(col, of_col));
    const real row_norm = result_of(group_total(row, of_row));
    const int exponent = better_exponent(line.exponent, col_norm, row_norm);
    has_changed |= exponent != line.exponent;
    if (item_index() == 0) lines[k].exponent = exponent;
    barrier(ALL_MEMORY);
  }
  return has_changed;
}

KERNEL(ITEMS)
balance(VIEW(A), int scales, global int* scratch, global BalancedLine* all_lines,
        global Balance* balances) {
  local real values[ITEMS];
  local Tally of_col[ITEMS], of_row[ITEMS];
  const long member = group_index();
  const Matrix A = MATRIX(A, member);
  const int n = A.rows;
  global BalancedLine* const lines = all_lines + member * n;
  Remainder rest = {scratch + 2 * member * n, scratch + (2 * member + 1) * n, n};
  for (int i = item_index(); i < n; i += ITEMS) {
    rest.is_left[i] = true;
    lines[i].exponent = 0;
  }
  barrier(ALL_MEMORY);

  Balance balance;
  rest.count = balance.end = n - isolate(A, rest, lines + n - 1, -1, values);
  balance.begin = isolate(transposed(A), rest, lines, 1, values);
  for (int i = 0, k = balance.begin; item_index() == 0 && i < n; ++i) {
    if (rest.is_left[i]) lines[k++].source = i;
  }
  barrier(ALL_MEMORY);

  const real exponent = largest_exponent(A, lines, n, values);
  balance.has_failed = exponent == INFINITY;
  balance.shift = safe_shift(exponent);
  int passes = 0;
  for (bool goes_on = scales && !balance.has_failed; goes_on; ++passes)
    goes_on = even_out(A, lines, balance, of_col, of_row);
  const real new_exponent = largest_exponent(A, lines, passes > 1 ? n : 0, values);
  if (passes > 1) balance.shift = safe_shift(new_exponent);
  if (item_index() == 0) balances[member] = balance;
}
