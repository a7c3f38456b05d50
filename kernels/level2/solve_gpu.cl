// x = inverse(A) x, or with A^T if TRANSPOSED, by substitution. A group draws a ticket for a block
// of ORDER rows, subtracts the effect of each earlier block as its unknowns arrive, solves its
// diagonal block and posts the result. So it waits only for groups that have already started, and
// it fetches each part of A before the unknowns that it needs there.
#include "common/divisor.cl"
#include "level2/band.cl"
#include "level2/mailbox.cl"

#define ITEMS (LANES * SLICES)
#define ROWS (ORDER / LANES)
#define COLS (ORDER / SLICES)

// The system in the order of its solution, in which it is lower triangular.
typedef struct {
  Band A;
  long width;  // diagonals below the main one
  int forward;
} System;

INLINE long stored_index(System system, long i) {
  return system.forward ? i : system.A.rows - 1 - i;
}

// For k <= i.
INLINE bool has_coefficient(System system, long i, long k) {
  return i < system.A.rows && i - k <= system.width;
}

// Any value, where `exists` is false.
INLINE scalar coefficient(System system, long i, long k, bool exists) {
  const long row = stored_index(system, TRANSPOSED ? k : i);
  const long col = stored_index(system, TRANSPOSED ? i : k);
  return system.A.data[exists ? column_start(system.A, col) + row : 0];
}

// An item's first row and column in a block. Neighbouring items take neighbours in memory.
INLINE int own_lane() { return TRANSPOSED ? item_index() / SLICES : item_index() % LANES; }
INLINE int own_slice() { return TRANSPOSED ? item_index() % SLICES : item_index() / LANES; }

typedef struct {
  scalar below[ORDER * (ORDER - 1) / 2 + 1];  // packed by columns
  Divisor divisors[ORDER];
} DiagonalBlock;

// Of element (i, k), for i > k. Any other element of the block gives a place that is safe to read.
INLINE int packed_place(int i, int k) { return k * (2 * ORDER - 3 - k) / 2 + i; }

// Rows past the end of A are those of the identity.
INLINE void fetch_diagonal_block(local DiagonalBlock* block, System system, long top, int unit) {
  UNROLL
  for (int r = 0; r < ROWS; ++r) {
    UNROLL
    for (int c = 0; c < COLS; ++c) {
      const int i = own_lane() + r * LANES, k = own_slice() + c * SLICES;
      const bool exists = k < i && has_coefficient(system, top + i, top + k);
      const scalar a = coefficient(system, top + i, top + k, exists);
      if (k < i) block->below[packed_place(i, k)] = exists ? a : ZERO;
    }
  }
  const long i = top + item_index();
  if (item_index() < ORDER) {
    const bool exists = !unit && i < system.A.rows;
    const scalar a = coefficient(system, i, i, exists);
    block->divisors[item_index()] = make_divisor(exists ? a : ONE);
  }
}

typedef union {
  scalar values[ORDER];
  uint words[ORDER * WORDS];
} Unknowns;

// Adds the item's share of the block at (top, left) times its unknowns, once they have arrived.
INLINE void add_block(scalar* sums, System system, long top, long left,
                      volatile global ulong* mailbox, local Unknowns* unknowns) {
  const long i = top + own_lane(), k = left + own_slice();
  const int rows_left = min(system.A.rows - i, (long)ORDER);
  const int reach = min(system.width - (i - k), (long)ORDER);
  scalar a[ROWS][COLS];
  UNROLL
  for (int r = 0; r < ROWS; ++r) {
    UNROLL
    for (int c = 0; c < COLS; ++c) {
      const bool exists = r * LANES < rows_left && r * LANES - c * SLICES <= reach;
      a[r][c] = coefficient(system, i + r * LANES, k + c * SLICES, exists);
    }
  }
  for (int w = item_index(); w < ORDER * WORDS; w += ITEMS)
    unknowns->words[w] = await_word(mailbox, left, w);
  local_barrier();
  UNROLL
  for (int c = 0; c < COLS; ++c) {
    const scalar x = unknowns->values[own_slice() + c * SLICES];
    UNROLL
    for (int r = 0; r < ROWS; ++r)
      sums[r] = r * LANES - c * SLICES <= reach ? mul_add(a[r][c], x, sums[r]) : sums[r];
  }
}

// Finds the STRIP unknowns from `top`, and returns the item's `value` after them. Every item finds
// them all for itself, which is quicker than a barrier for each.
INLINE scalar solve_strip(const local DiagonalBlock* block, const local scalar* sides, int top,
                          int unit, scalar value) {
  const int row = item_index();
  scalar x[STRIP];
  UNROLL
  for (int k = 0; k < STRIP; ++k) x[k] = sides[top + k];
  UNROLL
  for (int k = 0; k < STRIP; ++k) {
    const scalar quotient = divide(x[k], block->divisors[top + k]);
    x[k] = IS_COMPLEX && unit ? x[k] : quotient;
    const local scalar* const column = block->below + packed_place(0, top + k);
    UNROLL
    for (int i = k + 1; i < STRIP; ++i) x[i] = mul_add(column[top + i], -x[k], x[i]);
    const scalar reduced = mul_add(column[row], -x[k], value);
    value = row > top + k ? reduced : row == top + k ? x[k] : value;
  }
  return value;
}

// `mail` holds the count of tickets, and from `first_mailbox` a mailbox for each member.
KERNEL(ITEMS)
solve(BAND_VIEW(A), int forward, int unit, VIEW(x), int members, volatile global ulong* mail,
      long first_mailbox) {
  local uint ticket;
  local DiagonalBlock diagonal;
  local Unknowns unknowns[2];
  local scalar slice_sums[SLICES][ORDER + 1], sides[ORDER];

  const int item = item_index();
  if (item == 0) ticket = atomic_inc((volatile global uint*)mail);
  local_barrier();
  const long member = ticket % members, top = (long)(ticket / members) * ORDER;
  const Band A = BAND(A, member);
  const Vector x = VECTOR(x, member);
  const System system = {A, max(A.below, A.above), forward};
  volatile global ulong* const mailbox = mail + first_mailbox + member * A.rows * WORDS;

  const long own_index = stored_index(system, min(top + item % ORDER, A.rows - 1));
  scalar value = load_entry(x, own_index);
  fetch_diagonal_block(&diagonal, system, top, unit);

  scalar sums[ROWS];
  UNROLL
  for (int r = 0; r < ROWS; ++r) sums[r] = ZERO;
  NO_UNROLL
  for (long block = max(0L, top - system.width) / ORDER; block * ORDER < top; ++block)
    add_block(sums, system, top, block * ORDER, mailbox, &unknowns[block & 1]);
  UNROLL
  for (int r = 0; r < ROWS; ++r) slice_sums[own_slice()][own_lane() + r * LANES] = sums[r];
  local_barrier();
  if (item < ORDER) {
    UNROLL
    for (int slice = 0; slice < SLICES; ++slice) value -= slice_sums[slice][item];
  }

  NO_UNROLL
  for (int strip = 0; strip < ORDER; strip += STRIP) {
    if (item >= strip && item < strip + STRIP) sides[item] = value;
    local_barrier();
    if (item >= strip && item < ORDER) value = solve_strip(&diagonal, sides, strip, unit, value);
  }
  if (item < ORDER && top + item < A.rows) {
    post(mailbox, top + item, value);
    store_entry(x, own_index, value);
  }
}
