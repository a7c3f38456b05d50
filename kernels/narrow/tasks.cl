// What the engines for narrow types share. A task is one tile of C in one plane, and each group
// takes task after task. The operands are residues, or else as IS_INTEGER, IS_HALF, IS_BFLOAT or
// TF32_PARTS says.
#include "gemm/tile.cl"

#include "narrow/narrow_shared.cl"

#if IS_RESIDUE || IS_INTEGER
typedef uint Sum;
#define as_sum as_uint
#else
typedef float Sum;
#define as_sum as_float
#endif

#define OPERAND_BYTES (IS_RESIDUE || IS_INTEGER ? 1 : TF32_PARTS ? 4 : 2)

// A warp has BLOCKS blocks of C, each of 64 rows and 16 columns. A lane holds COLUMN_SUMS in each
// of two columns of a block, in the order of the units' fragments. They make runs of RUN rows,
// which fill a piece of C, and four lanes have neighbouring runs.
#define BLOCKS 4
#define BLOCK_SUMS 32
#define COLUMN_SUMS 16
#define RUN (PIECE_BYTES / (int)sizeof(Result))

typedef struct {
  const global uint4 *A, *B;
  global uchar* C;
  global uint* scratch;  // the failures of the tiles' certificates, or two maps for each group
  NarrowJob job;
} Operands;

typedef struct {
  uint plane, row, col;
  int stages;  // 0 if it has nothing to do
} Task;

INLINE global uint* failure_of(Operands o, Task task) {
  return o.scratch + task.row + task.col * (uint)o.job.grid.rows;
}

INLINE global uint* doubt_of(Operands o, Task task) {
  return failure_of(o, task) + o.job.first_doubt;
}

INLINE int stages_in_pass(Operands o, Task task) {
  if (o.job.pass == sampled_sizes) return (o.job.A.stages + SAMPLED - 1) / SAMPLED;
  const bool is_settled =
      o.job.pass == all_sizes ? *doubt_of(o, task) == 0 : *failure_of(o, task) != 0;
  return is_settled ? 0 : o.job.A.stages;
}

INLINE Task task_at(Operands o, uint number) {
  const uint tiles = o.job.grid.folded_rows * o.job.grid.folded_cols;
  const uint2 at = tile_position(o.job.grid, number % tiles);
  Task task = {o.job.first_plane + number / tiles, at.x, at.y, 0};
  const long i = (long)at.x * NARROW_ROWS, j = (long)at.y * NARROW_COLS;
  const bool is_wanted = i < o.job.C.rows && j < o.job.C.cols &&
                         i - j + NARROW_ROWS > o.job.region.first &&
                         i - j - NARROW_COLS < o.job.region.last;
  if (is_wanted) task.stages = IS_RESIDUE ? stages_in_pass(o, task) : o.job.A.stages;
  return task;
}

INLINE const global uint4* tile_of(const global uint4* image, ImageShape shape, uint plane,
                                   uint tile) {
  return image +
         ((long)plane * shape.lines + tile * shape.tile_lines) * shape.stages * STAGE_PIECES;
}

#if IS_RESIDUE
#include "emulation/residues.cl"
#else
#include "narrow/result.cl"
#endif

// Only an image has A's lines in the order that gives each lane runs. Without one, four lanes trade
// their pairs of rows.
INLINE void trade_for_runs(Sum* column, local uint* words) {
  UNROLL_NATIVE
  for (int gap = 2; gap < RUN; gap *= 2) {
    const bool is_upper = item_index() & gap / 2;
    UNROLL_NATIVE
    for (int pair = 0; pair < COLUMN_SUMS / 2; ++pair) {
      const int low = pair + pair / gap * gap, high = low + gap;
      const Sum given = is_upper ? column[low] : column[high];
      const Sum got = as_sum(from_lane(as_uint(given), gap / 2, words));
      column[low] = is_upper ? got : column[low];
      column[high] = is_upper ? column[high] : got;
    }
  }
}

// The block starts at (row, col) of the task's tile. The twins need all items to take part.
INLINE void finish_block(Operands o, Task task, int row, int col, const Sum* sums, bool has_sums,
                         local uint* words) {
  const int lane = item_index() % 32;
  // A single trade leaves the two middle lanes with each other's runs.
  const int turn = A_SOURCE != from_image && RUN == 4 ? lane % 2 * 2 + lane / 2 % 2 : lane % 4;
  UNROLL_NATIVE
  for (int second = 0; second < 2; ++second) {
    Sum column[COLUMN_SUMS];
    UNROLL
    for (int r = 0; r < COLUMN_SUMS; ++r) column[r] = sums[r / 2 * 4 + second * 2 + r % 2];
    if (A_SOURCE != from_image) trade_for_runs(column, words);
    if (has_sums) {
      finish_runs(o, task, task.row * NARROW_ROWS + row + turn * RUN,
                  task.col * NARROW_COLS + col + lane / 4 + second * 8, column);
    }
  }
}

// For the twins of instructions: adds the products of the elements in two pieces.
INLINE Sum add_products(Sum sum, uint4 a, uint4 b) {
#if IS_RESIDUE || IS_INTEGER
  const int16 all = IS_INTEGER ? convert_int16(as_char16(a)) * convert_int16(as_char16(b))
                               : convert_int16(as_uchar16(a)) * convert_int16(as_uchar16(b));
  const int4 terms = all.lo.lo + all.lo.hi + all.hi.lo + all.hi.hi;
#elif IS_HALF
  const float8 all = vload_half8(0, (const half*)&a) * vload_half8(0, (const half*)&b);
  const float4 terms = all.lo + all.hi;
#elif IS_BFLOAT
  const float4 terms = as_float4(a << 16) * as_float4(b << 16) +
                       as_float4(a & 0xffff0000u) * as_float4(b & 0xffff0000u);
#else
  const float4 terms = as_float4(a & 0xffffe000u) * as_float4(b & 0xffffe000u);
#endif
  return sum + (terms.x + terms.y + terms.z + terms.w);
}

#define NARROW_PARAMETERS                                                                    \
  const global uint4 *A, const global uint4 *B, BUFFERS_OF(Result, C), global uint *scratch, \
      NarrowJob job
#define NARROW_OPERANDS \
  { A, B, (global uchar*)(C_data + member_start(job.C, C_table, 0)), scratch, job }
