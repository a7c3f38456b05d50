// One step of a sweep. Each chain has a group that moves it on. Beside those, other groups multiply
// the rest of H and Z by the factors of the step before, a tile each.
#include "schur/chase.cl"

// The factor of a chain's window multiplies up to a tile of H or Z. It mixes the window's rows of
// so many columns from `first` on, or else its columns of such rows. Both count within the block.
typedef struct {
  int chain, first, count;
} Product;

typedef struct {
  Product of_rows, of_cols;
  bool is_in_z;
} Task;

INLINE Product in_cell(Train train, int step, int chain, int number) {
  const Cell cell = cell_of(train, step, number);
  const Product product = {chain, cell.begin, cell.size};
  return product;
}

INLINE Product in_strip(int chain, int begin, int end, int strip) {
  const Product product = {chain, begin + strip * TILE, min(TILE, end - begin - strip * TILE)};
  return product;
}

// A chain's first task is the tile that it is about to enter. One for each other cell follows, and
// then the strips of H after the block, of H above it, and of Z.
INLINE Task task_of(int h_cols, int z_rows, Train train, Strips strips, int step, int chain,
                    int number) {
  const int after = number - 1 - strips.cells, above = after - strips.after,
            in_z = above - strips.above;
  const int top_cell = (cell_start(train, step, 0) + train.window - 1) / train.window;
  const int other = number == 0 ? chain - 1 : top_cell + 1 - number;
  Task task = {{chain, 0, 0}, {chain, 0, 0}, in_z >= 0};
  if (in_z >= 0) {
    task.of_cols = in_strip(chain, 0, z_rows, in_z);
  } else if (above >= 0) {
    task.of_cols = in_strip(chain, -train.top, 0, above);
  } else if (after >= 0) {
    task.of_rows = in_strip(chain, train.order, h_cols - train.top, after);
  } else if (number == 0 || other < chain - 1 || other >= train.chains) {
    // Where the cells of two chains cross, the upper one applies both factors.
    const int upper = max(chain, other), lower = min(chain, other);
    task.of_rows = in_cell(train, step, upper, lower);
    task.of_cols = in_cell(train, step, lower, upper);
  }
  return task;
}

INLINE bool has_work(Product p, Train train, int step) {
  return p.count > 0 && window_of(train, step, p.chain).size > 0;
}

// C = U^H C from the left, or else C U.
INLINE void multiply(Matrix C, Matrix U, bool from_the_left, local Tile* A, local Tile* B) {
  U.conjugated = from_the_left;
  load_tile(from_the_left ? B : A, C);
  load_tile(from_the_left ? A : B, from_the_left ? transposed(U) : U);
  barrier(ALL_MEMORY);
  Share share;
  multiply_tiles(A, B, U.rows, &share);
  FOR_SHARE(c) FOR_SHARE(r) {
    if (own_row(r) < (int)C.rows && own_col(c) < (int)C.cols)
      store(C, own_row(r), own_col(c), share.of[c][r]);
  }
  barrier(ALL_MEMORY);
}

KERNEL(ITEMS)
sweep_step(VIEW(H), VIEW(Z), VIEW(factors), const global Shifts* shifts, Train train, Strips strips,
           int step) {
  local Tile tiles[2];
  local Reflector reflectors[TILE / 6];
  const Matrix H = block_of(MATRIX(H, 0), train.top, train.top, train.order, train.order),
               factors = MATRIX(factors, 0);
  const int chain = (uint)group_index() % train.chains, number = (uint)group_index() / train.chains;
  const int last = step - 1;
  const Task task = task_of(H_layout.cols, Z_layout.rows, train, strips, last, chain, number);
  NO_UNROLL
  for (int side = !has_work(task.of_rows, train, last); side <= has_work(task.of_cols, train, last);
       ++side) {
    const Product p = side == 0 ? task.of_rows : task.of_cols;
    const Cell mixed = window_of(train, last, p.chain);
    const Matrix X = task.is_in_z ? MATRIX(Z, 0) : H;
    multiply(side == 0 ? block_of(X, mixed.begin, p.first, mixed.size, p.count)
                       : block_of(X, p.first, mixed.begin, p.count, mixed.size),
             factor_of(factors, train, last, p.chain), side == 0, tiles, tiles + 1);
  }

  const Cell window = window_of(train, step, chain);
  if (number > 0 || window.size == 0) return;
  const Matrix block = block_of(H, window.begin, window.begin, window.size, window.size);
  local Tile *const moving = tiles, *const U = tiles + 1;
  load_tile(moving, block);
  FOR_SHARE(c) {
    FOR_SHARE(r) { *at(U, own_row(r), own_col(c)) = own_row(r) == own_col(c) ? ONE : ZERO; }
  }
  barrier(ALL_MEMORY);
  chase(moving, U, reflectors, train, step, chain, shifts);
  store_tile(moving, block);
  store_tile(U, factor_of(factors, train, step, chain));
}
