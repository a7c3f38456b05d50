// A = L L^H for a diagonal block that one group holds in registers, maybe with rows below it. Its
// SIDE x SIDE items deal out rows and columns in turn, so all have work until the end. Two columns
// cost one barrier.
#include "common/view.cl"

#define ORDER (SIDE * PER_ITEM)

// An item's element [r][c] is at row r * SIDE + down and column c * SIDE + across. Only r >= c is
// used.
typedef scalar BlockRow[PER_ITEM];

typedef struct {
  scalar at[2][2][SIDE * ITEM_ROWS];  // of this step and the last
} Columns;

INLINE void load_triangle(BlockRow* a, Matrix A, int down, int across) {
  UNROLL
  for (int c = 0; c < PER_ITEM; ++c) {
    UNROLL
    for (int r = c; r < PER_ITEM; ++r) {
      const int j = min(c * SIDE + across, (int)A.cols - 1);
      a[r][c] = load_clamped(A, max(r * SIDE + down, j), j);
    }
  }
}

INLINE void store_triangle(const BlockRow* a, Matrix A, int down, int across) {
  UNROLL
  for (int c = 0; c < PER_ITEM; ++c) {
    UNROLL
    for (int r = c; r < PER_ITEM; ++r) {
      const int i = r * SIDE + down, j = c * SIDE + across;
      if (j <= i && i < A.rows && j < A.cols) store(A, i, j, a[r][c]);
    }
  }
}

// Two neighbouring columns, before the first is taken from the second.
typedef struct {
  const local scalar *first, *second;
  real scales[2];  // the reciprocal roots of their pivots
  scalar below;    // the element of L below the first pivot
} Pair;

typedef struct {
  scalar first, second;
} PairRow;

INLINE PairRow row_of_l(Pair pair, int i) {
  const scalar first = pair.first[i] * pair.scales[0];
  const PairRow row = {first,
                       mul_add(first, -conjugate(pair.below), pair.second[i]) * pair.scales[1]};
  return row;
}

// Factors n columns, which may be none. Returns the order of the first minor that is not positive
// definite, or 0.
INLINE int factor_block(BlockRow* a, int n, int down, int across, local Columns* columns) {
  int failed_at = 0, step = 0;
  UNROLL
  for (int block = 0; block < PER_ITEM; ++block) {
    // A block past the end still takes one idle step: a CPU's time to compile doubles with each
    // barrier that may be skipped.
    const int owners = min(SIDE, n - block * SIDE);
    int owner = 0;
    NO_UNROLL_DO
    do {
      const int k = block * SIDE + owner, turn = step++ & 1;
      const bool is_owner = (across & ~1) == owner;
      if (n > 0 && is_owner) {
        UNROLL
        for (int r = block; r < ITEM_ROWS; ++r)
          columns->at[turn][across & 1][r * SIDE + down] = a[r][block];
      }
      barrier(ALL_MEMORY);
      if (n == 0) continue;

      Pair pair = {columns->at[turn][0], columns->at[turn][1]};
      const real first_pivot = real_part(pair.first[k]);
      pair.scales[0] = rsqrt(first_pivot);
      pair.below = pair.first[k + 1] * pair.scales[0];
      const real second_pivot =
          real_part(mul_add(pair.below, -conjugate(pair.below), pair.second[k + 1]));
      pair.scales[1] = rsqrt(second_pivot);
      if (failed_at == 0 && k < n && !(first_pivot > 0)) failed_at = k + 1;
      if (failed_at == 0 && k + 1 < n && !(second_pivot > 0)) failed_at = k + 2;

      PairRow l[ITEM_ROWS];
      UNROLL
      for (int r = block; r < ITEM_ROWS; ++r) l[r] = row_of_l(pair, r * SIDE + down);
      UNROLL
      for (int c = block; c < PER_ITEM; ++c) {
        const PairRow factors = row_of_l(pair, c * SIDE + across);
        UNROLL
        for (int r = c; r < ITEM_ROWS; ++r) {
          if (c == block && across <= owner + 1) continue;
          a[r][c] = mul_add(l[r].first, -conjugate(factors.first), a[r][c]);
          a[r][c] = mul_add(l[r].second, -conjugate(factors.second), a[r][c]);
        }
      }
      // A pivot stays as it is: its root can wait until no other item does.
      UNROLL
      for (int r = block; r < ITEM_ROWS; ++r) {
        if (is_owner && (r > block || down > across))
          a[r][block] = across == owner ? l[r].first : l[r].second;
      }
      if (across == owner + 1 && down == across) a[block][block] = from_real(second_pivot);
    } while ((owner += 2) < owners);
  }

  UNROLL
  for (int c = 0; c < PER_ITEM; ++c) {
    if (n > 0 && down == across) {
      const real pivot = real_part(a[c][c]);
      a[c][c] = from_real(pivot > 0 ? sqrt(pivot) : pivot);
    }
  }
  return failed_at;
}

INLINE void report(global int* info, int failed_at, long first_index) {
  if (item_index() == 0 && failed_at != 0 && *info == 0) *info = first_index + failed_at;
}
