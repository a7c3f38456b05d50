// One or two triangular solves for small members, with their interchanges. A team takes COLUMNS
// right-hand sides of a member. Each item has one row of them in its registers, and fetches its row
// of the triangle a few steps ahead.
#include "batched/members.cl"
#include "common/divisor.cl"
#include "common/meet.cl"

#include "triangular/small_shared.cl"

#define AHEAD (SCALAR_BYTES > 8 ? 4 : 8)

// A team's unknowns of this step and the last.
typedef struct {
  scalar at[2][COLUMNS];
} __attribute__((aligned(16))) Unknowns;

// The item's row of a triangle, whose element s meets the unknown of step s.
typedef struct {
  const global scalar* first;
  long stride;
  int own_step;  // -1 for an item without a row
  bool conjugated;
} Row;

INLINE Row row_in_pass(Matrix A, int pass, int row, bool is_own) {
  const bool is_lower = pass & SOLVE_LOWER, is_transposed = pass & SOLVE_TRANSPOSED;
  const int first = is_lower ? 0 : A.rows - 1;
  const long stride = is_transposed ? A.row_stride : A.col_stride;
  const Row result = {is_transposed ? address(A, first, row) : address(A, row, first),
                      is_lower ? stride : -stride, is_own ? abs(row - first) : -1,
                      (A.conjugated != 0) != ((pass & SOLVE_CONJUGATED) != 0)};
  return result;
}

INLINE scalar entry_of(Row row, int step, bool is_needed) {
  const global scalar* const place = row.first + clamp(step, 0, max(row.own_step, 0)) * row.stride;
  return MAY_LOAD(is_needed) ? conjugate_if(row.conjugated, *place) : ONE;
}

INLINE void fetch(scalar* entries, Row row, int first_step) {
  UNROLL
  for (int s = 0; s < AHEAD; ++s)
    entries[s] = entry_of(row, first_step + s, first_step + s < row.own_step);
}

// The row that the interchanges bring to this one.
INLINE int source_of(int row, const global integer* pivots, int n) {
#pragma unroll 8
  for (int k = n - 1; k >= 0; --k) {
    const int other = pivots[k] - 1;
    row = row == k ? other : row == other ? k : row;
  }
  return row;
}

INLINE void substitute(Row row, bool is_unit, int n, scalar* b, local Unknowns* unknowns) {
  scalar next[AHEAD];
  fetch(next, row, 0);
  const Divisor divisor = make_divisor(entry_of(row, row.own_step, !is_unit && row.own_step >= 0));
  int first_step = 0;
  NO_UNROLL_DO
  do {
    scalar entries[AHEAD];
    UNROLL
    for (int s = 0; s < AHEAD; ++s) entries[s] = next[s];
    fetch(next, row, first_step + AHEAD);
    UNROLL
    for (int s = 0; s < AHEAD; ++s) {
      local scalar* const x = unknowns->at[s % 2];
      if (row.own_step == first_step + s) {
        UNROLL
        for (int c = 0; c < COLUMNS; ++c) x[c] = b[c] = is_unit ? b[c] : divide(b[c], divisor);
      }
      MEET(CLK_LOCAL_MEM_FENCE);
      if (row.own_step > first_step + s) {
        UNROLL
        for (int c = 0; c < COLUMNS; ++c) b[c] = mul_add(-entries[s], x[c], b[c]);
      }
    }
  } while ((first_step += AHEAD) < n);
}

KERNEL(ITEMS)
solve_small(scalar alpha, VIEW(A), VIEW_OF(const integer, pivots), VIEW(B),
            VIEW_OF(const int, failures), SmallSolves solves) {
  local Unknowns unknowns[MOST_TEAMS];
  const int n = A_layout.rows, team = min(item_index() / n, solves.teams - 1),
            row = item_index() % n;
  const long task = group_index() * solves.teams + item_index() / n;
  const long member = min(task / solves.parts, solves.count - 1);
  const long left = (task - member * solves.parts) * COLUMNS;
  const Matrix A = MATRIX(A, member), B = MATRIX(B, member);
  const bool is_own = item_index() / n == team && left < B.cols &&
                      (!failures_data || *START(failures, member) == 0);
  const int source = solves.interchanges == never ? row : source_of(row, START(pivots, member), n);

  scalar b[COLUMNS];
  UNROLL
  for (int c = 0; c < COLUMNS; ++c) {
    const int i = solves.interchanges == before ? source : row;
    const bool is_wanted = is_own && left + c < B.cols;
    b[c] = solves.inverts        ? from_real(i == left + c)
           : MAY_LOAD(is_wanted) ? load_clamped(B, i, left + c)
                                 : ZERO;
    if (real_part(alpha) != 1 || imag_part(alpha) != 0) b[c] = mul(alpha, b[c]);
  }
  int turn = 0;
  NO_UNROLL_DO
  do {
    const int pass = turn == 0 ? solves.first : solves.second;
    MEET(ALL_MEMORY);
    substitute(row_in_pass(A, pass, row, is_own), pass & SOLVE_UNIT, n, b, unknowns + team);
  } while (++turn < solves.passes);
  UNROLL
  for (int c = 0; c < COLUMNS; ++c) {
    if (is_own && left + c < B.cols)
      store(B, solves.interchanges == after ? source : row, left + c, b[c]);
  }
}
