// B(i, j) = a function of A(i, j) and B(i, j), over a band. A may have the other precision.
#include "auxiliary/tile.cl"

#include "auxiliary/elementwise_shared.cl"

// What an operation has no use for may lie in a write-only buffer.
#define READS_A (OPERATION != fill && OPERATION != scale)
#define READS_B (OPERATION == add || OPERATION == scale)

#if SOURCE_IS_DOUBLE
#define SOURCE_REAL double
#else
#define SOURCE_REAL float
#endif

#if IS_COMPLEX
typedef JOIN(SOURCE_REAL, 2) source;
INLINE scalar converted(source a) { return make_scalar(a.x, a.y); }
INLINE int exceeds(source a, float limit) { return (fabs(a.x) > limit) | (fabs(a.y) > limit); }
#else
typedef SOURCE_REAL source;
INLINE scalar converted(source a) { return a; }
INLINE int exceeds(source a, float limit) { return fabs(a) > limit; }
#endif

INLINE int overflows(source a) { return SOURCE_IS_DOUBLE && !IS_DOUBLE && exceeds(a, FLT_MAX); }

typedef struct {
  const global source* A;
  long row_stride, col_stride;
  int conjugated;
  const global long* source_rows;
  scalar alpha, diagonal;
} Inputs;

INLINE scalar new_value(Inputs in, source stored, scalar b, bool on_diagonal) {
  const scalar a = conjugate_if(in.conjugated, converted(stored));
  switch (OPERATION) {
    case add:  // a real alpha must not turn an infinite part into NaN
      return imag_part(in.alpha) == 0 ? real_part(in.alpha) * a + b : mul_add(in.alpha, a, b);
    case fill:
      return on_diagonal ? in.diagonal : in.alpha;
    case scale:
      return real_part(in.alpha) * b;
    default:
      return a;
  }
}

#if ITEMS == 1

INLINE int update_column(Inputs in, Matrix B, Tile tile, int c, long a_stride, long b_stride) {
  const global source* a = in.A + (tile.left + c) * in.col_stride;
  global element* b = address(B, tile.top, tile.left + c);
  const Run run = column_run(tile, c);
  int overflowed = 0;
  for (int r = run.begin; r < run.end; ++r) {
    const long i = tile.top + r;
    const source stored =
        READS_A ? a[(OPERATION == gather ? in.source_rows[i] : i) * a_stride] : (source)0;
    const scalar old = READS_B ? conjugate_if(B.conjugated, b[r * b_stride]) : ZERO;
    b[r * b_stride] =
        conjugate_if(B.conjugated, new_value(in, stored, old, r - c == tile.diagonal));
    overflowed |= overflows(stored);
  }
  return overflowed;
}

INLINE int update(Inputs in, Matrix B, TileCover cover, Tile tile) {
  const bool is_plain = in.row_stride == 1 && B.row_stride == 1 && !in.conjugated && !B.conjugated;
  int overflowed = 0;
  for (int c = 0; c < tile.cols; ++c) {
    overflowed |= is_plain ? update_column(in, B, tile, c, 1, 1)
                           : update_column(in, B, tile, c, in.row_stride, B.row_stride);
  }
  return overflowed;
}

#else

INLINE source load_source(Inputs in, Tile tile, Walk walk, int k, bool covered) {
  long offset = offset_at(tile, walk, k, in.row_stride, in.col_stride);
  if (OPERATION == gather) {
    const long i = covered ? tile.top + walk.r + k * walk.down : 0;
    offset += (in.source_rows[i] - i) * in.row_stride;
  }
  const source value = READS_A && MAY_LOAD(covered) ? in.A[covered ? offset : 0] : (source)0;
  return covered ? value : (source)0;
}

INLINE int update(Inputs in, Matrix B, TileCover cover, Tile tile) {
  const Walk walk = fitted_walk(cover);
  source a[PER_ITEM];
  scalar b[PER_ITEM] = {ZERO};
  FOR_EACH_STEP(tile, walk, a[k] = load_source(in, tile, walk, k, covered));
  if (READS_B) fetch(b, B, tile, walk);
  int overflowed = 0;
  UNROLL
  for (int k = 0; k < PER_ITEM; ++k) {
    b[k] = new_value(in, a[k], b[k], diagonal_at(walk, k) == tile.diagonal);
    overflowed |= overflows(a[k]);
  }
  put(b, B, tile, walk);
  return overflowed;
}

#endif

KERNEL(ITEMS)
elementwise(TileCover cover, scalar alpha, scalar diagonal, VIEW_OF(const source, A),
            const global long* source_rows, long first_source, VIEW(B), global int* overflow,
            long overflow_offset) {
  const Tile tile = tile_at(cover, group_index());
  if (is_empty(tile)) return;
  const Inputs in = {START(A, tile.member),
                     A_layout.row_stride,
                     A_layout.col_stride,
                     A_layout.conjugated,
                     OPERATION == gather ? source_rows + first_source : 0,
                     alpha,
                     diagonal};
  if (update(in, MATRIX(B, tile.member), cover, tile) && overflow) overflow[overflow_offset] = 1;
}
