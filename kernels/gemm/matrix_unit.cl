// What a warp does with the matrix units: load its fragment of a 16 x MMA_DEPTH block of A or B,
// and add the product of two fragments to 16 x 16 of C.
#include "common/scalar.cl"
#if EMULATED
#include "gemm/ptx_emulated.cl"
#else
#include "gemm/ptx.cl"
#endif

// A lane holds eight sums. The e-th is at these places in the 16 x 16.
INLINE int sum_row(int lane, int e) { return lane / 4 + e / 2 % 2 * 8; }
INLINE int sum_col(int lane, int e) { return lane % 4 * 2 + e % 2 + e / 4 * 8; }

#if IS_HALF

typedef uint4 Fragment;
typedef struct {
  float at[8];
} Sums;

// Padding that keeps the eight rows of a load in different banks.
#define ROW_PADDING 8
#define DEPTH_PADDING 8

// The instruction wants A's four 8 x 8 quarters by columns, and B's by rows.
INLINE Fragment load_fragment(const local element* block, int row_stride, int depth_stride,
                              bool is_a, int lane, local Exchange* exchange) {
  const int fast = lane / 8 % 2 * 8, slow = lane / 16 * 8;
  const local element* quarter =
      block + (is_a ? fast : slow) * row_stride + (is_a ? slow : fast) * depth_stride;
  return load_matrices(quarter + lane % 8 * max(row_stride, depth_stride), row_stride == 1,
                       exchange);
}

INLINE void multiply_fragments(Sums* sums, Fragment a, Fragment b, local Exchange* exchange) {
  mma_half(sums->at, a, b.lo, exchange);
  mma_half(sums->at + 4, a, b.hi, exchange);
}

INLINE scalar sum_of(const Sums* sums, int e) { return sums->at[e]; }

#else

// Single precision is widened here: the double-precision units are faster than ordinary
// single-precision arithmetic, and their error is smaller.
#define FRAGMENT_VALUES (MMA_DEPTH / 2)
typedef struct {
  double part[SCALAR_REALS][FRAGMENT_VALUES];
} Fragment;
typedef struct {
  double part[SCALAR_REALS][8];
} Sums;

// Padding that keeps the 8 rows by 4 columns of a load in different banks.
#define ROW_PADDING (32 / ELEMENT_BYTES)
#define DEPTH_PADDING 4

// A's values alternate between its upper and lower eight rows; B's two halves follow each other.
INLINE Fragment load_fragment(const local element* block, int row_stride, int depth_stride,
                              bool is_a, int lane, local Exchange* exchange) {
  const local element* first = block + lane / 4 * row_stride + lane % 4 * depth_stride;
  Fragment fragment;
  UNROLL
  for (int v = 0; v < FRAGMENT_VALUES; ++v) {
    const int row = 8 * (is_a ? v % 2 : v / (FRAGMENT_VALUES / 2));
    const int k = 4 * (is_a ? v / 2 : v % (FRAGMENT_VALUES / 2));
    const scalar value = first[row * row_stride + k * depth_stride];
    fragment.part[0][v] = real_part(value);
    if (IS_COMPLEX) fragment.part[SCALAR_REALS - 1][v] = imag_part(value);
  }
  return fragment;
}

// Term t multiplies part t % 2 of a by part t / 2 of b. With OPPOSITE_CONJUGATION, a is conjugated.
INLINE void multiply_fragments(Sums* sums, Fragment a, Fragment b, local Exchange* exchange) {
  UNROLL_AROUND_PTX
  for (int term = 0; term < SCALAR_REALS * SCALAR_REALS; ++term) {
    const int a_part = term % 2, b_part = term / 2;
    const bool negated = a_part == 1 && b_part != OPPOSITE_CONJUGATION;
    double signed_a[FRAGMENT_VALUES];
    UNROLL
    for (int v = 0; v < FRAGMENT_VALUES; ++v)
      signed_a[v] = negated ? -a.part[a_part][v] : a.part[a_part][v];
    UNROLL_AROUND_PTX
    for (int side = 0; side < 2; ++side) {
      mma_double(sums->part[a_part ^ b_part] + 4 * side, signed_a,
                 b.part[b_part] + side * (FRAGMENT_VALUES / 2), exchange);
    }
  }
}

INLINE scalar sum_of(const Sums* sums, int e) {
  return make_scalar(sums->part[0][e], sums->part[SCALAR_REALS - 1][e]);
}

#endif
