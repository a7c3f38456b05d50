// x = inverse(A) x, or with A^T if TRANSPOSED, by substitution. A group draws a ticket for a block
// of ORDER rows, subtracts the effect of each earlier block as its unknowns arrive, solves its
// diagonal block and posts the result. So it waits only for groups that have already started, and
// it fetches each part of A before the unknowns that it needs there.
//
// Unless it WAITS, each block is a launch. Its groups subtract the effect of the block before from
// the rows that remain, and the first of them solves.
#include "common/divisor.cl"
#include "common/mailbox.cl"
#include "level2/band.cl"

#define SOLVED 1  // the one mark
#define ITEMS (LANES * SLICES)
#define ROWS (ORDER / LANES)
#define COLS (ORDER / SLICES)
#define STRIPS (ORDER / STRIP)

// The system in the order of its solution, in which it is lower triangular.
typedef struct {
  Band A;
  long width;  // diagonals below the main one
  int forward;
} System;

INLINE long stored_index(System system, long i) {
  return system.forward ? i : system.A.rows - 1 - i;
}

// The system's rows from `top` on in its columns from `left` on, with small numbers for places.
typedef struct {
  const global element* corner;
  long step;  // from the corner's stored column to the next
  int bend, direction, last_row, last_col;
} Block;

INLINE Block block_at(System system, long top, long left) {
  const long row = stored_index(system, TRANSPOSED ? left : top);
  const long col = stored_index(system, TRANSPOSED ? top : left);
  const Band A = system.A;
  const Block block = {A.data + column_start(A, col) + row,
                       A.step + A.bend * col,
                       A.bend,
                       system.forward ? 1 : -1,
                       min(A.rows - top, (long)ORDER) - 1,
                       min(A.rows - left, (long)ORDER) - 1};
  return block;
}

// For an element on or below the system's diagonal. Outside a band it means nothing, but is in the
// array. Rows past the end repeat the last one. No true unknown depends on theirs.
INLINE const global element* place_of(Block block, int i, int k) {
  i = min(i, block.last_row) * block.direction;
  k = min(k, block.last_col) * block.direction;
  const int row = TRANSPOSED ? k : i, col = TRANSPOSED ? i : k;
  const global element* column =
      block.corner + col * block.step + block.bend * (col * (col - 1) >> 1);
  return (const global element*)((const global char*)column + row * SCALAR_BYTES);
}

// An item's first row and column in a block. Neighbouring items take neighbours in memory.
INLINE int own_lane() {
  return TRANSPOSED ? (uint)item_index() / SLICES : (uint)item_index() % LANES;
}
INLINE int own_slice() {
  return TRANSPOSED ? (uint)item_index() % SLICES : (uint)item_index() / LANES;
}

// STRIP adjacent rows of a column, for wide loads.
typedef struct {
  scalar at[STRIP];
} __attribute__((aligned(16))) Segment;

typedef struct {
  Segment segments[ORDER * (STRIPS + 1) / 2];  // of each column, from its own strip down
  Divisor divisors[STRIPS][STRIP];
} DiagonalBlock;

// Where the k-th column of a strip meets the rows of that strip or a later one.
INLINE int segment_of(int row_strip, int strip, int k) {
  return STRIP * (strip * (2 * STRIPS + 1 - strip) / 2) + k * (STRIPS - strip) + row_strip - strip;
}

// What is not below the diagonal goes to the unused place of element (0, 0): a branch round the
// store would also make the loads wait for each other.
INLINE void fetch_diagonal_block(local DiagonalBlock* block, System system, long top, int unit) {
  const Block A = block_at(system, top, top);
  const uint width = min(system.width, (long)ORDER);
  UNROLL
  for (int r = 0; r < ROWS; ++r) {
    UNROLL
    for (int c = 0; c < COLS; ++c) {
      if (c * SLICES >= (r + 1) * LANES) continue;
      const uint i = own_lane() + r * LANES, k = own_slice() + c * SLICES;
      const bool is_below = (c + 1) * SLICES <= r * LANES || k < i;
      const global element* place = place_of(A, i, k);
      const scalar a = *(is_below ? place : A.corner);
      const int segment = segment_of(i / STRIP, k / STRIP, k % STRIP);
      block->segments[is_below ? segment : 0].at[is_below ? i % STRIP : 0] =
          !is_below || i - k <= width ? a : ZERO;
    }
  }
  const uint item = item_index();
  if (item < ORDER)
    block->divisors[item / STRIP][item % STRIP] =
        make_divisor(unit ? ONE : *place_of(A, item, item));
}

typedef union {
  scalar values[ORDER];
  uint words[ORDER * WORDS];
} __attribute__((aligned(16))) Unknowns;

// Adds the item's share of the block at (top, left) times its unknowns, once they have arrived.
INLINE void add_block(scalar* sums, System system, long top, long left, Vector x,
                      volatile global ulong* mailbox, local Unknowns* unknowns) {
  const long i = top + own_lane(), k = left + own_slice();
  const int reach = min(system.width - (i - k), (long)ORDER);
  const Block A = block_at(system, top, left);
  scalar a[ROWS][COLS];
  UNROLL
  for (int r = 0; r < ROWS; ++r) {
    UNROLL
    for (int c = 0; c < COLS; ++c)
      a[r][c] = *place_of(A, own_lane() + r * LANES, own_slice() + c * SLICES);
  }
#if WAITS
  for (int w = item_index(); w < ORDER * WORDS; w += ITEMS)
    unknowns->words[w] = await(mailbox + left * WORDS + w, SOLVED);
#else
  if (item_index() < ORDER)
    unknowns->values[item_index()] = load_entry(x, stored_index(system, left + item_index()));
#endif
  local_barrier();
  UNROLL
  for (int c = 0; c < COLS; ++c) {
    const scalar unknown = unknowns->values[own_slice() + c * SLICES];
    UNROLL
    for (int r = 0; r < ROWS; ++r)
      sums[r] = r * LANES - c * SLICES <= reach ? mul_add(a[r][c], unknown, sums[r]) : sums[r];
  }
}

// Finds a strip's unknowns, and returns the `side` of the item's row less their effect. Every item
// finds them all for itself, which is quicker than a barrier for each. The next strip's rows then
// share their sides.
INLINE scalar solve_strip(const local DiagonalBlock* block, int strip, local Segment* sides,
                          local Unknowns* found, scalar side) {
  const uint row = item_index();
  scalar x[STRIP];
  UNROLL
  for (int k = 0; k < STRIP; ++k) x[k] = sides[strip].at[k];
  UNROLL
  for (int k = 0; k < STRIP; ++k) {
    x[k] = divide(x[k], block->divisors[strip][k]);
    UNROLL
    for (int i = k + 1; i < STRIP; ++i)
      x[i] = mul_add(block->segments[segment_of(strip, strip, k)].at[i], -x[k], x[i]);
    side = mul_add(block->segments[segment_of(row / STRIP, strip, k)].at[row % STRIP], -x[k], side);
  }
  if (row / STRIP == strip + 1) sides[strip + 1].at[row % STRIP] = side;
  if (row == strip * STRIP) {
    UNROLL
    for (int k = 0; k < STRIP; ++k) found->values[strip * STRIP + k] = x[k];
  }
  return side;
}

// `mail` holds the count of tickets, and from `first_mailbox` a mailbox for each member.
// Groups that do not wait have none, and start at `first_block`.
KERNEL(ITEMS)
solve(BAND_VIEW(A), int forward, int unit, VIEW(x), int members, volatile global ulong* mail,
      long first_mailbox, long first_block) {
  local DiagonalBlock diagonal;
  local Unknowns unknowns[2];
  local scalar slice_sums[SLICES][ORDER + 1];
  local Segment sides[STRIPS];

  const uint item = item_index();
#if WAITS
  local uint ticket;
  if (item == 0) ticket = atomic_inc((volatile global uint*)mail);
  local_barrier();
#else
  const uint ticket = group_index();
#endif
  const long member = ticket % members,
             top = ((WAITS ? 0 : first_block) + ticket / members) * ORDER;
  const bool solves = WAITS || ticket < members;
  const Band A = BAND(A, member);
  const Vector x = VECTOR(x, member);
  const System system = {A, max(A.below, A.above), forward};
  volatile global ulong* const mailbox = mail + first_mailbox + member * A.rows * WORDS;

  const long own_index = stored_index(system, min(top + item % ORDER, A.rows - 1));
  scalar side = load_entry(x, own_index);
  if (solves) fetch_diagonal_block(&diagonal, system, top, unit);

  scalar sums[ROWS];
  UNROLL
  for (int r = 0; r < ROWS; ++r) sums[r] = ZERO;
  const long first = max(WAITS ? 0 : first_block - 1, max(0L, top - system.width) / ORDER);
  NO_UNROLL
  for (long block = first; block * ORDER < (WAITS ? top : first_block * ORDER); ++block)
    add_block(sums, system, top, block * ORDER, x, mailbox, &unknowns[block & 1]);
  UNROLL
  for (int r = 0; r < ROWS; ++r) slice_sums[own_slice()][own_lane() + r * LANES] = sums[r];
  barrier(ALL_MEMORY);
  if (item < ORDER) {
    UNROLL
    for (int slice = 0; slice < SLICES; ++slice) side -= slice_sums[slice][item];
  }
  if (item < STRIP) sides[0].at[item] = side;

  NO_UNROLL
  for (int strip = 0; strip < STRIPS; ++strip) {
    local_barrier();
    if (solves && item / STRIP >= strip && item < ORDER)
      side = solve_strip(&diagonal, strip, sides, unknowns, side);
  }
  local_barrier();

  const int rows = min(A.rows - top, (long)ORDER);
  NO_UNROLL
  for (int w = item; WAITS && w < rows * WORDS; w += ITEMS)
    post(mailbox + top * WORDS + w, SOLVED, unknowns->words[w]);
  if (item < rows) store_entry(x, own_index, solves ? unknowns->values[item] : side);
}
