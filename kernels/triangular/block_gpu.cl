// B = alpha inverse(A) B if SOLVES, else alpha A B, for a lower triangular A that one group can
// take. The group holds COLUMNS columns of B in registers, each item STRIP_ROWS rows of
// ITEM_COLUMNS. For each strip in turn, its owners apply the diagonal block and the strips below
// add its effect. A solve is true substitution, so it is as stable as the reference.
#include "common/divisor.cl"
#include "common/view.cl"

#define ORDER (STRIPS * STRIP_ROWS)
#define LANES (COLUMNS / ITEM_COLUMNS)
#define ITEMS (STRIPS * LANES)
#define PANEL_COPIES (ORDER * STRIP_ROWS / ITEMS)
#define FOR_OWN_COLUMNS(c) \
  UNROLL                   \
  for (int c = 0; c < ITEM_COLUMNS; ++c)

// A's columns that belong to one strip. The padding spreads a transposing write over the banks.
typedef struct {
  scalar at[STRIP_ROWS][ORDER + 16 / SCALAR_BYTES];
} __attribute__((aligned(16))) Panel;

// The row and panel column of an item's c-th copy. Neighbouring items take neighbours in memory.
INLINE int2 panel_place(Matrix A, int c) {
  const uint index = item_index() + c * ITEMS;
  return abs(A.row_stride) == 1 ? (int2)(index % ORDER, index / ORDER)
                                : (int2)(index / STRIP_ROWS, index % STRIP_ROWS);
}

// What lies above the diagonal or outside A is fetched too, but reaches no element of B.
INLINE void fetch_panel(scalar* values, Matrix A, int unit, int strip) {
  UNROLL
  for (int c = 0; c < PANEL_COPIES; ++c) {
    const int2 at = panel_place(A, c);
    const int last = A.rows - 1, col = clamp(strip * STRIP_ROWS + at.y, 0, last);
    const int row = clamp(at.x, col, last);
    values[c] = MAY_LOAD(row > col || !unit) ? read_element(address(A, row, col)) : ONE;
  }
}

INLINE void solve_strip(scalar b[ITEM_COLUMNS][STRIP_ROWS], const local Panel* panel, int top,
                        const local Divisor* divisors, int unit) {
  UNROLL
  for (int k = 0; k < STRIP_ROWS; ++k) {
    FOR_OWN_COLUMNS(c) {
      if (!unit) b[c][k] = divide(b[c][k], divisors[top + k]);
      UNROLL
      for (int i = k + 1; i < STRIP_ROWS; ++i)
        b[c][i] = mul_add(panel->at[k][top + i], -b[c][k], b[c][i]);
    }
  }
}

INLINE void multiply_strip(scalar* b, const local Panel* panel, int top, int unit) {
  UNROLL
  for (int k = STRIP_ROWS - 1; k >= 0; --k) {
    UNROLL
    for (int i = k + 1; i < STRIP_ROWS; ++i) b[i] = mul_add(panel->at[k][top + i], b[k], b[i]);
    if (!unit) b[k] = mul(panel->at[k][top + k], b[k]);
  }
}

// The padding lets neighbouring items read down a column.
typedef struct {
  scalar at[STRIP_ROWS][COLUMNS + 2];
} StripValues;

// A solved strip leaves from local memory, where neighbouring items can take neighbours in B.
INLINE void store_solved(const local StripValues* negated, Matrix B, int top, long left) {
  const bool by_columns = abs(B.row_stride) == 1;
  for (uint index = item_index(); index < STRIP_ROWS * COLUMNS; index += ITEMS) {
    const int i = by_columns ? index % STRIP_ROWS : index / COLUMNS;
    const int j = by_columns ? index / STRIP_ROWS : index % COLUMNS;
    if (top + i < B.rows && left + j < B.cols) store(B, top + i, left + j, -negated->at[i][j]);
  }
}

KERNEL(ITEMS) triangular_block(scalar alpha, VIEW(A), int unit, VIEW(B)) {
  local Panel panel;
  local StripValues values;
  local Divisor divisors[SOLVES ? ORDER : 1];

  const long member_groups = (B_layout.cols + COLUMNS - 1) / COLUMNS,
             member = group_index() / member_groups;
  const Matrix A = MATRIX(A, member), B = MATRIX(B, member);
  const int own_strip = (uint)item_index() / LANES, lane = (uint)item_index() % LANES;
  const int top = own_strip * STRIP_ROWS, strips = (A.rows + STRIP_ROWS - 1) / STRIP_ROWS;
  const long left = (group_index() - member * member_groups) * COLUMNS;
#ifdef MEMBERS_VARY
  if (left >= B.cols) return;
#endif

  // A product goes upward, so that each strip is used before it is overwritten.
  const int direction = SOLVES ? 1 : -1;
  int strip = SOLVES ? 0 : strips - 1;
  scalar next_panel[PANEL_COPIES], b[ITEM_COLUMNS][STRIP_ROWS];
  fetch_panel(next_panel, A, unit, strip);
  FOR_OWN_COLUMNS(c) {
    UNROLL
    for (int i = 0; i < STRIP_ROWS; ++i)
      b[c][i] = mul(alpha, load_clamped(B, top + i, left + lane + c * LANES));
  }
  if (SOLVES) {
    for (int i = item_index(); i < ORDER; i += ITEMS)
      divisors[i] = make_divisor(MAY_LOAD(!unit) ? load_clamped(A, i, i) : ONE);
  }

  for (int step = 0; step < strips; ++step, strip += direction) {
    UNROLL
    for (int c = 0; c < PANEL_COPIES; ++c) {
      panel.at[panel_place(A, c).y][panel_place(A, c).x] =
          conjugate_if(A.conjugated, next_panel[c]);
    }
    barrier(ALL_MEMORY);
    fetch_panel(next_panel, A, unit, strip + direction);
    if (own_strip == strip) {
      if (SOLVES) solve_strip(b, &panel, top, divisors, unit);
      FOR_OWN_COLUMNS(c) {
        UNROLL
        for (int k = 0; k < STRIP_ROWS; ++k)
          values.at[k][lane + c * LANES] = SOLVES ? -b[c][k] : b[c][k];
        if (!SOLVES) multiply_strip(b[c], &panel, top, unit);
      }
    }
    local_barrier();
    if (own_strip > strip && own_strip < strips) {
#pragma unroll 4
      for (int k = 0; k < STRIP_ROWS; ++k) {
        FOR_OWN_COLUMNS(c) {
          UNROLL
          for (int i = 0; i < STRIP_ROWS; ++i)
            b[c][i] = mul_add(panel.at[k][top + i], values.at[k][lane + c * LANES], b[c][i]);
        }
      }
    }
    if (SOLVES) store_solved(&values, B, strip * STRIP_ROWS, left);
    local_barrier();
  }

  FOR_OWN_COLUMNS(c) {
    const long col = left + lane + c * LANES;
    UNROLL
    for (int i = 0; i < STRIP_ROWS; ++i) {
      if (!SOLVES && top + i < B.rows && col < B.cols) store(B, top + i, col, b[c][i]);
    }
  }
}
