// The engine for narrow types on Hopper's wgmma. One item has the copy unit bring stage after
// stage, and two warpgroups of 128 items each multiply them into 64 columns of the tile. A stage
// has a gate that opens when it is full, and one that opens when it has been read.
#include "arch/nvidia/tensor_map.cl"

#define MULTIPLIERS 256
#define ITEMS (MULTIPLIERS + 32)

// So many stages before a task's end, its tile of C starts on the way to the cache.
#define LEAD 12

typedef struct {
  uint4 a[STAGE_PIECES * NARROW_ROWS], b[STAGE_PIECES * NARROW_COLS];
} Stage;

typedef struct {
  Stage stages[STAGES];
  Gate full[STAGES], empty[STAGES];
  uint words[EMULATED ? ITEMS : 1];
} Ring;

// A or B, whose rows are the lines. It has either an image or a map.
typedef struct {
  Source source;
  int tile_lines;
  const global uint4* image;
  ImageShape shape;
  TensorMap map;
} Factor;

INLINE Factor factor_in(Source source, int tile_lines, const global uint4* buffer, ImageShape shape,
                        Layout X, global uint4* encoded) {
  const bool along = source == by_lines;
  const Factor factor = {
      source,
      tile_lines,
      buffer,
      shape,
      {(const global uchar*)buffer + X.offset * OPERAND_BYTES, along ? X.cols : X.rows,
       along ? X.rows : X.cols, (along ? X.row_stride : X.col_stride) * OPERAND_BYTES,
       along ? tile_lines : BOX_WIDTH, encoded}};
  return factor;
}

INLINE void bring(local uint4* target, Factor X, uint plane, uint tile, int stage,
                  local Gate* gate) {
  const int pieces = STAGE_PIECES * X.tile_lines, top = tile * X.tile_lines, k = stage * BOX_WIDTH;
  if (X.source == from_image) {
    copy_bulk(target, tile_of(X.image, X.shape, plane, tile) + (long)stage * pieces,
              pieces * PIECE_BYTES, gate);
  } else if (X.source == by_lines) {
    copy_box(target, X.map, k, top, gate);
  } else {
    UNROLL_NATIVE
    for (int line = 0; line < X.tile_lines; line += BOX_WIDTH)
      copy_box(target + STAGE_PIECES * line, X.map, top + line, k, gate);
  }
}

// `turn` counts the stages of all the group's tasks.
INLINE void fetch(local Ring* ring, uint turn, Factor A, Factor B, Task task, int stage) {
  const uint slot = turn % STAGES;
  if (!await(ring->empty + slot, (turn / STAGES + 1) % 2)) return;
  expect_bytes(ring->full + slot, sizeof(Stage));
  bring(ring->stages[slot].a, A, task.plane, task.row, stage, ring->full + slot);
  bring(ring->stages[slot].b, B, task.plane, task.col, stage, ring->full + slot);
}

INLINE void release(local Ring* ring, uint turn) {
  if (item_index() % 128 == 0) pass(ring->empty + turn % STAGES);
}

// The products of one stage stay in flight, so it is the stage before that is released.
INLINE void multiply(local Ring* ring, uint turn, Sum* sums, bool is_first) {
  const local Stage* const stage = ring->stages + turn % STAGES;
  if (!await(ring->full + turn % STAGES, turn / STAGES % 2)) return;
  begin_products();
  UNROLL_NATIVE
  for (int piece = 0; piece < STAGE_PIECES; piece += 2) {
    wgmma(sums, describe(stage->b, NARROW_COLS, B_SOURCE, item_index() / 128 * 64, piece, ring),
          describe(stage->a, NARROW_ROWS, A_SOURCE, 0, piece, ring), !is_first || piece > 0, ring);
  }
  await_earlier_products();
  if (!is_first) release(ring, turn - 1);
}

// The groups end their tasks at the same time, and would all wait for memory.
INLINE void prefetch_result(Operands o, Task task) {
#if !IS_RESIDUE
  const int step = 128 / sizeof(Result);
  const long j = task.col * NARROW_COLS + item_index() / 2;
  UNROLL
  for (int row = 0; row < NARROW_ROWS; row += 2 * step) {
    const long i = task.row * NARROW_ROWS + row + item_index() % 2 * step;
    if (reads_c(o.job) && i < o.job.C.rows && j < o.job.C.cols)
      prefetch_line(o.C + (i + j * o.job.C.col_stride) * sizeof(Result));
  }
#endif
}

INLINE void run_tasks(Operands o, local Ring* ring, bool fetches, bool multiplies) {
  global uint4* const maps = (global uint4*)o.scratch + group_index() * 2 * MAP_BYTES / PIECE_BYTES;
  const Factor A = factor_in(A_SOURCE, NARROW_ROWS, o.A, o.job.A, o.job.A_in_place, maps),
               B = factor_in(B_SOURCE, NARROW_COLS, o.B, o.job.B, o.job.B_in_place,
                             maps + MAP_BYTES / PIECE_BYTES);
  if (fetches && A.source != from_image) encode(A.map);
  if (fetches && B.source != from_image) encode(B.map);

  uint turn = 0;
  for (int number = group_index(); number < o.job.tasks; number += o.job.groups) {
    const Task task = task_at(o, number);
    Sum sums[BLOCKS * BLOCK_SUMS] = {0};
    NO_UNROLL
    for (int s = 0; s < task.stages; ++s, ++turn) {
      if (fetches) fetch(ring, turn, A, B, task, s);
      TWINS_MEET;
      if (multiplies) multiply(ring, turn, sums, s == 0);
      if (multiplies && s == max(0, task.stages - LEAD)) prefetch_result(o, task);
      TWINS_MEET;
    }
    const bool has_sums = multiplies && task.stages > 0;
    if (multiplies) await_all_products(sums);
    if (has_sums) release(ring, turn - 1);
    if (has_sums || EMULATED) {
      UNROLL_NATIVE
      for (int block = 0; block < BLOCKS; ++block) {
        finish_block(o, task, 64 * block, item_index() / 32 * 16, sums + block * BLOCK_SUMS,
                     has_sums, ring->words);
      }
    }
    TWINS_MEET;
  }
}

KERNEL(ITEMS) gemm(NARROW_PARAMETERS) {
  local Ring ring __attribute__((aligned(1024)));
  const Operands o = NARROW_OPERANDS;
  const int item = item_index();
  if (item < STAGES) {
    make_gate(ring.full + item, 1);
    make_gate(ring.empty + item, MULTIPLIERS / 128);
  }
  publish_gates();
  MEET(CLK_LOCAL_MEM_FENCE);
#if EMULATED
  run_tasks(o, &ring, item == MULTIPLIERS, item < MULTIPLIERS);
#else
  if (item == MULTIPLIERS) {
    run_tasks(o, &ring, true, false);
  } else if (item < MULTIPLIERS) {
    run_tasks(o, &ring, false, true);
  }
#endif
}
