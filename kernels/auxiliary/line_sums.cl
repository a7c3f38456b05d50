// Sums of moduli along the rows or the columns of square tiles, or both for a mirrored matrix.
// Column p of `sums` gets what the p-th tile along each line adds to it.
#include "auxiliary/magnitude.cl"
#include "auxiliary/tile.cl"

// A mirrored matrix's diagonal counts in the rows alone.
typedef struct {
  real in_row, in_column;
} Term;

INLINE Term term_of(scalar a, bool on_diagonal, int mirror) {
  const real size = modulus(real_if(on_diagonal & (mirror == HERMITIAN), a));
  const Term term = {size, on_diagonal & (mirror != NO_MIRROR) ? 0 : size};
  return term;
}

// Row i and column i of the tile.
INLINE void write_sums(Term sum, int i, Tile tile, int mirror, int by_columns, global real* sums,
                       long lines) {
  const bool mirrored = mirror != NO_MIRROR, both_in_one = mirrored && tile.top == tile.left;
  if ((mirrored || !by_columns) && i < tile.rows)
    sums[tile.top + i + tile.left / SIDE * lines] = sum.in_row + (both_in_one ? sum.in_column : 0);
  if ((mirrored || by_columns) && !both_in_one && i < tile.cols)
    sums[tile.left + i + tile.top / SIDE * lines] = sum.in_column;
}

#if ITEMS == 1

KERNEL(1)
line_sums(TileCover cover, VIEW(A), int mirror, int by_columns, global real* sums, long lines) {
  const Tile tile = tile_at(cover, group_index());
  if (is_empty(tile)) return;
  const Matrix A = MATRIX(A, 0);
  real row_sums[SIDE] = {0}, column_sums[SIDE] = {0};
  for (int c = 0; c < tile.cols; ++c) {
    const global element* column = address(A, tile.top, tile.left + c);
    const Run run = column_run(tile, c);
    real sum = 0;
    VECTORIZE
    for (int r = run.begin; r < run.end; ++r) {
      const Term term =
          term_of(read_parts(column, r * A.row_stride), r - c == tile.diagonal, mirror);
      row_sums[r] += term.in_row;
      sum += term.in_column;
    }
    column_sums[c] = sum;
  }
  for (int i = 0; i < SIDE; ++i) {
    const Term sum = {row_sums[i], column_sums[i]};
    write_sums(sum, i, tile, mirror, by_columns, sums, lines);
  }
}

#else

#define LINES (ITEMS / LANES)

// An item sums every LANES-th row and LINES-th column.
KERNEL(ITEMS)
line_sums(TileCover cover, VIEW(A), int mirror, int by_columns, global real* sums, long lines) {
  local real row_parts[LINES][SIDE], column_parts[LANES][SIDE + 1];
  const Tile tile = tile_at(cover, group_index());
  const int lane = (uint)item_index() % LANES, line = (uint)item_index() / LANES;
  const int rows = is_empty(tile) ? 0 : tile.rows;

  real column_sums[PER_ITEM];
  UNROLL
  for (int k = 0; k < PER_ITEM; ++k) column_sums[k] = 0;
  NO_UNROLL
  for (int r = lane; r < rows; r += LANES) {
    const Walk walk = {r, line, 0, LINES};
    scalar a[PER_ITEM];
    fetch(a, MATRIX(A, 0), tile, walk);
    real row_sum = 0;
    UNROLL
    for (int k = 0; k < PER_ITEM; ++k) {
      const Term term = term_of(a[k], diagonal_at(walk, k) == tile.diagonal, mirror);
      row_sum += term.in_row;
      column_sums[k] += term.in_column;
    }
    row_parts[line][r] = row_sum;
  }
  UNROLL
  for (int k = 0; k < PER_ITEM; ++k) column_parts[lane][line + k * LINES] = column_sums[k];
  local_barrier();

  for (int i = item_index(); i < (rows > 0 ? SIDE : 0); i += ITEMS) {
    Term sum = {0, 0};
    for (int part = 0; part < LINES; ++part) sum.in_row += i < rows ? row_parts[part][i] : 0;
    for (int part = 0; part < LANES; ++part) sum.in_column += column_parts[part][i];
    write_sums(sum, i, tile, mirror, by_columns, sums, lines);
  }
}

#endif
