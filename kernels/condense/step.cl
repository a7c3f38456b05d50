// What the phases of a panel share. Within a panel, the matrix is A - L R^H: each reflector adds
// columns to the factors L and R, and leaves A itself alone but for the line that it clears.
#define MEASURE SQUARES
#define PER_ITEM 1
#include "auxiliary/tally.cl"

#define TILE_ROWS (LANES * ROWS)

// Matches Form in panel.hpp.
enum { TRIDIAGONAL, BIDIAGONAL, HESSENBERG };

// A vector on the left has an element for each row of A, and one on the right for each column.
enum { LEFT, RIGHT };

// Matches Plan in panel.cpp.
typedef struct {
  int form, first_side;
  int blocks, tile_cols, places, tiles, line_share, product_groups;
  int lane_shift, chunks[2];
} Plan;

typedef struct {
  Plan plan;
  Matrix A, factors;  // R starts TERMS columns after L
  Vector tau, odd_tau;
  global real *d, *e;
  int e_size, real_stride;

  // From an update to the next product.
  global element* x;      // the line to clear
  global Tally* squares;  // of each chunk of x behind its head

  // From a product with v to the next update.
  global element* tile_sums;   // A^H v by blocks, then A v by places
  global element* dots;        // L^H v and R^H v by pieces
  global element* quadratics;  // v^H A v by tiles
  global element* last_tau;
} Panel;

// One reflector. It clears a column or, on the right, a row.
typedef struct {
  int index, side, line;
  int head, length;  // where its 1 is, and where it ends
  int terms;         // the columns of each factor before its own
} Step;

INLINE bool is_hermitian(Panel panel) { return panel.plan.form == TRIDIAGONAL; }
INLINE bool is_similarity(Panel panel) { return panel.plan.form != BIDIAGONAL; }

INLINE int length_on(Panel panel, int side) { return side == LEFT ? panel.A.rows : panel.A.cols; }
INLINE int chunks_on(Panel panel, int side) {
  return side == LEFT ? panel.plan.chunks[LEFT] : panel.plan.chunks[RIGHT];
}

INLINE Step step_at(Panel panel, int index) {
  const bool twice = is_similarity(panel);
  Step step;
  step.index = index;
  step.side = twice ? LEFT : (index + panel.plan.first_side) & 1;
  step.line = twice ? index : index >> 1;
  step.head = twice ? index + 1 : (index + 1) >> 1;
  step.length = length_on(panel, step.side);
  step.terms = twice ? 2 * index : index;
  return step;
}

// A, or for the right side A^H, so that lines are columns.
INLINE Matrix seen_from(Matrix A, int side) {
  const Matrix adjoint = {A.data, A.cols, A.rows, A.col_stride, A.row_stride, true};
  return side == LEFT ? A : adjoint;
}

INLINE global element* factor_entry(Panel panel, int side, int i, int term) {
  return address(panel.factors, i, side * TERMS + term);
}

// Blocks of rows are counted off from the bottom, which leaves a triangle's short block at its tip.
INLINE int missing_rows(Panel panel) { return panel.plan.blocks * TILE_ROWS - (int)panel.A.rows; }
INLINE int block_of(Panel panel, int i) { return (uint)(i + missing_rows(panel)) / TILE_ROWS; }
INLINE int block_top(Panel panel, int block) { return block * TILE_ROWS - missing_rows(panel); }
INLINE int block_width(Panel panel, int block) {
  return is_hermitian(panel) ? block_top(panel, block + 1) : panel.A.cols;
}

INLINE global element* column_sums(Panel panel, int block) {
  return panel.tile_sums + block * panel.A.cols;
}
INLINE global element* row_sums(Panel panel, int place) {
  return column_sums(panel, panel.plan.blocks) + place * panel.A.rows;
}

// Each task of a product takes one tile, and one piece of one of the factors' dot products.
INLINE int dot_count(Panel panel, Step step) {
  return panel.plan.form == HESSENBERG ? 2 * step.terms : step.terms;
}
INLINE int product_tasks(Panel panel, Step step) {
  return max(max(panel.plan.tiles, panel.plan.product_groups), dot_count(panel, step));
}
INLINE int piece_shift(Panel panel, Step step) {
  int shift = 0;
  UNROLL
  for (int pieces = 2; pieces <= MOST_PIECES; pieces *= 2)
    shift += pieces * dot_count(panel, step) <= product_tasks(panel, step);
  return shift;
}

// A lone item needs none, and a CPU's compiler is much faster without.
INLINE void group_barrier() {
  if (ITEMS > 1) local_barrier();
}

// Adds records of so many reals into the first, between two barriers.
INLINE void add_up(local real* terms, int records, int fields) {
  NO_UNROLL
  do {
    group_barrier();
    const int size = records * fields;
    records = (uint)(records + 7) / 8;
    const int width = records * fields;
    NO_UNROLL
    for (int t = item_index(); t < width; t += ITEMS) {
      real eight[8];
      UNROLL
      for (int k = 0; k < 8; ++k) {
        const real term = terms[min(t + k * width, size - 1)];
        eight[k] = t + k * width < size ? term : 0;
      }
      terms[t] = ((eight[0] + eight[1]) + (eight[2] + eight[3])) +
                 ((eight[4] + eight[5]) + (eight[6] + eight[7]));
    }
  } while (records > 1);
  group_barrier();
}

#define ADD_UP(records, count) \
  add_up((local real*)(records), count, sizeof(*(records)) / REAL_BYTES)
