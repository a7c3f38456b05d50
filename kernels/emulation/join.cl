// Recovers each element of the integer product exactly, in the tiles that are certified, and
// updates the column-major C with it. Integer arithmetic suits the cards that are slow in double
// precision.
#include "common/meet.cl"
#include "emulation/power.cl"
#include "gemm/store.cl"
#include ARCHITECTURE

// An integer modulo 2^128, whose carries are left for the end.
typedef struct {
  ulong low, middle, high;
} Wide;

INLINE void add_multiple(Wide* x, uint factor, uint w0, uint w1, uint w2, uint w3) {
  x->low += (ulong)factor * w0;
  x->middle += (ulong)factor * w1;
  x->high += factor * upsample(w3, w2);
}

INLINE real to_real(Wide x) {
  x.middle += x.low >> 32;
  x.high += x.middle >> 32;
  const long bottom = upsample((uint)x.middle, (uint)x.low);
#if IS_DOUBLE
  return (double)((long)x.high + (bottom < 0)) * 0x1p64 + (double)bottom;
#else
  return (float)bottom;
#endif
}

// From byte `row` of each plane's word.
INLINE real part_of_product(const uint* words, int row, int part, const Joining* crt) {
  Wide x = {0, 0, 0};
  uint multiple = 1u << (FRACTION_BITS - 1);
  UNROLL_NATIVE
  for (int m = 0; m < MODULI; ++m) {
    uint residue = words[SCALAR_REALS * m] >> 8 * row & 255;
    if (IS_COMPLEX) {
      const uint other = words[SCALAR_REALS * m + IS_COMPLEX] >> 8 * row & 255;
      residue += part == 0 ? other : crt->moduli[m] - other;
    }
    const int w = 4 * (part * MODULI + m);
    add_multiple(&x, residue, crt->weights[w], crt->weights[w + 1], crt->weights[w + 2],
                 crt->weights[w + 3]);
    multiple += residue * crt->fractions[part * MODULI + m];
  }
  add_multiple(&x, multiple >> FRACTION_BITS, crt->minus_product[0], crt->minus_product[1],
               crt->minus_product[2], crt->minus_product[3]);
  return to_real(x);
}

// Words are read by an item's neighbouring rows, but C by neighbouring items' rows, so the products
// pass through local memory.
KERNEL(ITEMS)
join(scalar alpha, VIEW_OF(uchar, residues), const global int* row_exponents,
     const global int* col_exponents, const global uint* failures, scalar beta, VIEW(C),
     Region region, Joining crt) {
  local scalar products[JOINED_ROWS][ITEMS + 4];
  const Matrix C = MATRIX(C, 0);
  const uint down = (C.rows - 1) / (JOINED_ROWS * ITEMS) + 1, item = item_index();
  const long top = (uint)group_index() % down * JOINED_ROWS * ITEMS, j = (uint)group_index() / down;
  failures += j / NARROW_COLS * ((C.rows - 1) / NARROW_ROWS + 1);

  const long first = top + JOINED_ROWS * item;
  if (first < C.rows && first - j + JOINED_ROWS > region.first && first - j <= region.last &&
      failures[first / NARROW_ROWS] == 0) {
    const global uchar* const planes = residues_data + first + j * residues_layout.col_stride;
    uint words[SCALAR_REALS * MODULI];
    UNROLL_NATIVE
    for (int plane = 0; plane < SCALAR_REALS * MODULI; ++plane)
      words[plane] = *(const global uint*)(planes + plane * residues_layout.batch_stride);
    NO_UNROLL
    for (int row = 0; row < JOINED_ROWS; ++row) {
      products[row][item] = make_scalar(part_of_product(words, row, 0, &crt),
                                        IS_COMPLEX ? part_of_product(words, row, 1, &crt) : 0);
    }
  }
  MEET(CLK_LOCAL_MEM_FENCE);

  const real col_scale = power_of_two(-col_exponents[j]);
  const Product whole = {C, C, C, alpha, beta, region};
  const Product column = part_of(whole, top, j, JOINED_ROWS * ITEMS, 1);
  scalar values[JOINED_ROWS];
  bool is_wanted[JOINED_ROWS];
  UNROLL
  for (int turn = 0; turn < JOINED_ROWS; ++turn) {
    const int row = turn * ITEMS + item;
    const long i = min(top + row, C.rows - 1);
    is_wanted[turn] = i == top + row && i - j >= region.first && i - j <= region.last &&
                      failures[i / NARROW_ROWS] == 0;
    const scalar product = is_wanted[turn] ? products[row % JOINED_ROWS][row / JOINED_ROWS] : ZERO;
    values[turn] = updated(column, row, 0, product * power_of_two(-row_exponents[i]) * col_scale,
                           !is_zero(beta), true);
  }
  UNROLL
  for (int turn = 0; turn < JOINED_ROWS; ++turn) {
    if (is_wanted[turn]) put(column, turn * ITEMS + item, 0, values[turn], true);
  }
}
