// Tridiagonal systems. Each column of the views is one system, and is called a lane. All items of a
// group bring a tile of its lanes' rows to local memory, one item for each lane takes the steps in
// it, and all store it again. So neighbouring items always take neighbours in global memory.
#include "common/divisor.cl"
#include "common/meet.cl"
#include "common/view.cl"
#include "lu/pivot_size.cl"

#include "banded/tridiagonal_shared.cl"

#if HAS_REAL_DIAGONAL
typedef real diagonal_element;
#define AS_SCALAR(x) from_real(x)
#define AS_DIAGONAL(x) real_part(x)
#else
typedef scalar diagonal_element;
#define AS_SCALAR(x) (x)
#define AS_DIAGONAL(x) (x)
#endif

// A lane has one spare slot, which spreads the lanes over the banks. It has at least 8 others.
typedef struct {
  scalar lower[SLOTS + SLOTS / 8], diagonal[SLOTS + SLOTS / 8];
  scalar upper[SLOTS + SLOTS / 8], side[SLOTS + SLOTS / 8];
} Tile;

typedef struct {
  Matrix lower, upper, side;
  global diagonal_element* diagonal;
  Layout diagonal_layout;
} Systems;

// Row i from its diagonal on.
typedef struct {
  scalar diagonal, upper, side;
} Row;

INLINE scalar quotient(scalar a, scalar b) {
  return IS_COMPLEX ? divide(a, make_divisor(b)) : a / b;
}

// Zero beyond the end, or if it is not wanted.
INLINE scalar fetch(Matrix A, long i, long lane, bool is_wanted) {
  is_wanted &= i < A.rows;
  const scalar value = MAY_LOAD(is_wanted) ? A.data[is_wanted ? i + lane * A.col_stride : 0] : ZERO;
  return is_wanted ? value : ZERO;
}

INLINE scalar fetch_diagonal(Systems S, long i, long lane, bool is_wanted) {
  is_wanted &= i < S.diagonal_layout.rows;
  const long at = is_wanted ? i + lane * S.diagonal_layout.col_stride : 0;
  const scalar value = MAY_LOAD(is_wanted) ? AS_SCALAR(S.diagonal[at]) : ZERO;
  return is_wanted ? value : ZERO;
}

INLINE Row fetch_row(Systems S, long i, long lane, Pass pass) {
  const Row row = {fetch_diagonal(S, i, lane, pass != solve_lower), fetch(S.upper, i, lane, true),
                   fetch(S.side, i, lane, pass != factor_definite)};
  return row;
}

INLINE void put(Matrix A, long i, long lane, scalar value) {
  if (i < A.rows) A.data[i + lane * A.col_stride] = value;
}

INLINE void put_row(Systems S, long i, long lane, Row row, Pass pass, bool stores_matrix) {
  if (pass != factor_definite) put(S.side, i, lane, row.side);
  if (!stores_matrix) return;
  S.diagonal[i + lane * S.diagonal_layout.col_stride] = AS_DIAGONAL(row.diagonal);
  put(S.upper, i, lane, row.upper);
}

// On the way down, a slot brings the row below the current one, and leaves with the current one.
// These two return the first failed slot, counted from `begin` and from 1, or 0.

INLINE int eliminate_rows(local Tile* tile, int begin, int end, Row* current) {
  int failed_at = 0;
  Row row = *current;
  scalar next_lower = begin < end ? tile->lower[begin] : ZERO;
  for (int s = begin; s < end; ++s) {
    const scalar lower = next_lower, diagonal = tile->diagonal[s], upper = tile->upper[s],
                 side = tile->side[s];
    next_lower = tile->lower[min(s + 1, end - 1)];
    const bool swaps = pivot_size(lower) > pivot_size(row.diagonal);
    const scalar pivot = swaps ? lower : row.diagonal, first = swaps ? diagonal : row.upper,
                 pivot_side = swaps ? side : row.side;
    if (is_zero(pivot) && failed_at == 0) failed_at = s - begin + 1;
    const scalar factor = -quotient(swaps ? row.diagonal : lower, is_zero(pivot) ? ONE : pivot);
    tile->diagonal[s] = pivot;
    tile->upper[s] = first;
    tile->lower[s] = swaps ? upper : ZERO;  // U's second diagonal
    tile->side[s] = pivot_side;
    row.diagonal = mul_add(factor, first, swaps ? row.upper : diagonal);
    row.upper = swaps ? mul(factor, upper) : upper;
    row.side = mul_add(factor, pivot_side, swaps ? row.side : side);
  }
  *current = row;
  return failed_at;
}

INLINE int factor_rows(local Tile* tile, int begin, int end, Row* current) {
  int failed_at = 0;
  real pivot = real_part(current->diagonal);
  for (int s = begin; s < end; ++s) {
    if (pivot <= 0 && failed_at == 0) failed_at = s - begin + 1;
    const scalar lower = tile->lower[s], multiplier = lower / pivot;
    const real next = real_part(tile->diagonal[s]) - real_part(mul(multiplier, conjugate(lower)));
    tile->lower[s] = multiplier;
    tile->diagonal[s] = from_real(pivot);
    pivot = next;
  }
  current->diagonal = from_real(pivot);
  return failed_at;
}

INLINE void solve_lower_rows(local Tile* tile, int begin, int end, scalar* y, bool has_failed) {
  for (int s = begin; s < end; ++s) {
    const scalar side = tile->side[s];
    tile->side[s] = *y;
    *y = has_failed ? side : mul_add(-tile->lower[s], *y, side);
  }
}

// On the way up, x holds the two unknowns below the current row.

// All items do this beforehand, which leaves no division in a lane's chain of steps.
INLINE void invert_pivot(local Tile* tile, int s) {
  const Divisor divisor = make_divisor(tile->diagonal[s]);
  tile->diagonal[s] = divisor.reciprocal;
  if (divisor.scale == 1) return;
  tile->lower[s] *= divisor.scale;
  tile->upper[s] *= divisor.scale;
  tile->side[s] *= divisor.scale;
}

INLINE void substitute_rows(local Tile* tile, int begin, int end, scalar* x) {
#pragma unroll 4
  for (int s = end - 1; s >= begin; --s) {
    const scalar rest =
        mul_add(-tile->upper[s], x[0], mul_add(-tile->lower[s], x[1], tile->side[s]));
    x[1] = x[0];
    tile->side[s] = x[0] = mul(rest, tile->diagonal[s]);
  }
}

INLINE void solve_upper_rows(local Tile* tile, int begin, int end, scalar* x) {
  for (int s = end - 1; s >= begin; --s) {
    tile->side[s] = x[0] =
        mul_add(-conjugate(tile->lower[s]), x[0], tile->side[s] / real_part(tile->diagonal[s]));
  }
}

KERNEL(ITEMS)
tridiagonal(VIEW(dl), VIEW_OF(diagonal_element, d), VIEW(du), VIEW(B), VIEW_OF(int, info),
            Passes passes) {
  local Tile tile;
  const long blocks = (B_layout.cols + passes.lanes - 1) / passes.lanes,
             member = group_index() / blocks, left = group_index() % blocks * passes.lanes;
  const Systems S = {MATRIX(dl, member), MATRIX(du, member), MATRIX(B, member), START(d, member),
                     d_layout};
  const int lanes = min((long)passes.lanes, B_layout.cols - left), shift = 31 - clz(passes.length);
  const int tiles = (passes.end - passes.begin + passes.length - 1) >> shift;
  const bool has_lane = item_index() < lanes;
  const long own = left + min(item_index(), lanes - 1);
  global int* const info = START(info, member) + own * info_layout.col_stride;

  for (Pass pass = passes.first; pass <= passes.last; ++pass) {
    const bool goes_up = pass == substitute || pass == solve_upper;
    const bool stores_matrix =
        passes.keeps_factors && (pass == eliminate || pass == factor_definite);
    Row current = fetch_row(S, passes.begin, own, pass);
    scalar x[2] = {fetch(S.side, passes.end, own, goes_up),
                   fetch(S.side, passes.end + 1, own, goes_up)};
    int failed_at = *info;

    for (int t = 0; t < tiles; ++t) {
      const long top = passes.begin + ((goes_up ? tiles - 1 - t : t) << shift);
      const int count = min((long)passes.length, passes.end - top);
#pragma unroll 4
      for (int slot = item_index(); slot < lanes << shift; slot += ITEMS) {
        const int lane = slot >> shift, s = min(slot - (lane << shift), count - 1);
        const scalar lower = fetch(S.lower, top + s, left + lane, true);
        const Row row = fetch_row(S, top + s + !goes_up, left + lane, pass);
        tile.lower[slot + lane] = lower;
        tile.diagonal[slot + lane] = row.diagonal;
        tile.upper[slot + lane] = row.upper;
        tile.side[slot + lane] = row.side;
      }
      for (int slot = item_index(); pass == substitute && slot < lanes << shift; slot += ITEMS)
        invert_pivot(&tile, slot + (slot >> shift));
      MEET(ALL_MEMORY);

      const int begin = item_index() * (passes.length + 1), end = has_lane ? begin + count : begin;
      int failure = 0;
      if (pass == eliminate) failure = eliminate_rows(&tile, begin, end, &current);
      if (pass == substitute) substitute_rows(&tile, begin, end, x);
      if (pass == factor_definite) failure = factor_rows(&tile, begin, end, &current);
      if (pass == solve_lower) solve_lower_rows(&tile, begin, end, &current.side, failed_at != 0);
      if (pass == solve_upper && failed_at == 0) solve_upper_rows(&tile, begin, end, x);
      if (failure != 0 && failed_at == 0) failed_at = top + failure;
      MEET(CLK_LOCAL_MEM_FENCE);

      for (int slot = item_index(); slot < lanes << shift; slot += ITEMS) {
        const int lane = slot >> shift, s = slot - (lane << shift);
        if (s >= count) continue;
        const Row row = {tile.diagonal[slot + lane], tile.upper[slot + lane],
                         tile.side[slot + lane]};
        put_row(S, top + s, left + lane, row, pass, stores_matrix);
        // U's second diagonal is one shorter than A's lower one.
        if (stores_matrix && top + s + (pass == eliminate) < S.lower.rows)
          put(S.lower, top + s, left + lane, tile.lower[slot + lane]);
      }
    }

    // The next launch goes on from the current row.
    if (has_lane && !goes_up && passes.end < d_layout.rows)
      put_row(S, passes.end, own, current, pass, stores_matrix);
    if (has_lane && stores_matrix) *info = failed_at;
    MEET(ALL_MEMORY);
  }
}
