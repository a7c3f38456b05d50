// What a warp does with the matrix units: load its fragment of a 16 x MMA_DEPTH block of A or B,
// and add the product of two fragments to 16 x 16 of C.
#include "common/scalar.cl"

// The k of one instruction.
#ifndef MMA_DEPTH
#define MMA_DEPTH (IS_HALF ? 16 : 4)
#endif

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
  double at[FRAGMENT_VALUES * SCALAR_REALS];
} Fragment;
typedef struct {
  double at[8 * SCALAR_REALS];
} Sums;

// Padding that keeps the 8 rows by 4 columns of a load in different banks.
#define ROW_PADDING (32 / ELEMENT_BYTES)
#define DEPTH_PADDING 4

// The two halves of the 16 rows follow each other, but alternate in a real A.
INLINE Fragment load_fragment(const local element* block, int row_stride, int depth_stride,
                              bool is_a, int lane, local Exchange* exchange) {
  const local element* first = block + lane / 4 * row_stride + lane % 4 * depth_stride;
  const bool alternate = is_a && !IS_COMPLEX;
  Fragment fragment;
  UNROLL
  for (int v = 0; v < FRAGMENT_VALUES; ++v) {
    const int row = 8 * (alternate ? v % 2 : v / (FRAGMENT_VALUES / 2));
    const int k = 4 * (alternate ? v / 2 : v % (FRAGMENT_VALUES / 2));
    const scalar value = first[row * row_stride + k * depth_stride];
    fragment.at[SCALAR_REALS * v + IS_COMPLEX] = imag_part(value);
    fragment.at[SCALAR_REALS * v] = real_part(value);
  }
  return fragment;
}

#if IS_COMPLEX

// -x by an integer instruction, which leaves the double-precision units alone.
INLINE double flip_sign(double x) { return as_double(as_uint2(x) ^ (uint2)(0, 0x80000000)); }

// An instruction's upper eight rows hold the real parts of eight rows of A, and its lower eight the
// imaginary parts, which is how they lie in memory. Then a b = a re(b) + (i a) im(b). With
// OPPOSITE_CONJUGATION, b is conjugated.
INLINE void multiply_fragments(Sums* sums, Fragment a, Fragment b, local Exchange* exchange) {
  UNROLL_AROUND_PTX
  for (int term = 0; term < 8; ++term) {
    const int b_half = term % 2, a_half = term / 2 % 2, imaginary = term / 4;
    double left[FRAGMENT_VALUES], right[FRAGMENT_VALUES / 2];
    UNROLL
    for (int v = 0; v < FRAGMENT_VALUES / 2; ++v) {
      const double* a_value = a.at + a_half * FRAGMENT_VALUES + 2 * v;
      const double* b_value = b.at + b_half * FRAGMENT_VALUES + 2 * v;
      left[2 * v] = imaginary ? flip_sign(a_value[1]) : a_value[0];
      left[2 * v + 1] = imaginary ? a_value[0] : a_value[1];
      right[v] = imaginary && OPPOSITE_CONJUGATION ? -b_value[1] : b_value[imaginary];
    }
    mma_double(sums->at + 8 * b_half + 4 * a_half, left, right, exchange);
  }
}

INLINE scalar sum_of(const Sums* sums, int e) {
  return make_scalar(sums->at[e / 2 * 4 + e % 2], sums->at[e / 2 * 4 + e % 2 + 2]);
}

#else

INLINE void multiply_fragments(Sums* sums, Fragment a, Fragment b, local Exchange* exchange) {
  UNROLL_AROUND_PTX
  for (int b_half = 0; b_half < 2; ++b_half) {
    mma_double(sums->at + 4 * b_half, a.at, b.at + b_half * (FRAGMENT_VALUES / 2), exchange);
  }
}

INLINE scalar sum_of(const Sums* sums, int e) { return sums->at[e]; }

#endif
#endif
