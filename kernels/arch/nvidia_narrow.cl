// The engine for images on NVIDIA's mma.sync, from compute capability 8.0. Eight warps each hold
// 64 x 64 of the tile. The unit's rows are C's columns.
#define MATRIX_ENGINE
#define NARROW_ENGINE
#include ARCHITECTURE
#include "common/meet.cl"

#include "narrow/tasks.cl"

#define ITEMS 256

// c (16 x 8) += a (16 x 32 bytes) b (32 bytes x 8)
#if EMULATED
INLINE void mma_narrow(Sum* c, uint4 a, uint2 b, local Exchange* exchange) {
  const int lane = item_index() % 32;
  vstore8(as_ushort8(a), 0, exchange[lane].a);
  vstore4(as_ushort4(b), 0, exchange[lane].b);
  local_barrier();
  for (int e = 0; e < 4; ++e) {
    for (int thread = 0; thread < 4; ++thread) {
      const uint4 row = as_uint4(vload8(0, exchange[lane / 4 * 4 + thread].a));
      const uint2 col = as_uint2(vload4(0, exchange[4 * (lane % 4 * 2 + e % 2) + thread].b));
      c[e] = add_products(c[e], (uint4)(e < 2 ? row.xz : row.yw, 0, 0), (uint4)(col, 0, 0));
    }
  }
  local_barrier();
}
#else
#if IS_RESIDUE
#define SHAPE_AND_TYPES "m16n8k32.row.col.s32.u8.u8.s32"
#define SUM "+r"
#elif IS_INTEGER
#define SHAPE_AND_TYPES "m16n8k32.row.col.s32.s8.s8.s32"
#define SUM "+r"
#else
#define SHAPE_AND_TYPES "m16n8k16.row.col.f32.bf16.bf16.f32"
#define SUM "+f"
#endif

INLINE void mma_narrow(Sum* c, uint4 a, uint2 b, local Exchange* exchange) {
  __asm__ volatile("mma.sync.aligned." SHAPE_AND_TYPES
                   " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                   : SUM(c[0]), SUM(c[1]), SUM(c[2]), SUM(c[3])
                   : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b.x), "r"(b.y));
}
#endif

// One instruction's depth: a quarter of an image's stage, so that STAGES of them fit any card.
typedef struct {
  uint4 a[2][NARROW_ROWS], b[2][NARROW_COLS];
} Slice;

INLINE void copy_piece(local uint4* target, const global uint4* source) {
  copy_async((local element*)target, (const global element*)source, PIECE_BYTES, PIECE_BYTES);
}

INLINE void fetch(local Slice* slices, const global uint4* a, const global uint4* b, int slice,
                  int count) {
  local Slice* const target = slices + (uint)slice % STAGES;
  const int item = item_index();
  if (slice < count) {
    copy_piece(target->a[0] + item, a + (long)slice * 2 * NARROW_ROWS + item);
    copy_piece(target->a[1] + item, a + (long)slice * 2 * NARROW_ROWS + NARROW_ROWS + item);
    copy_piece((local uint4*)target->b + item, b + (long)slice * 2 * NARROW_COLS + item);
  }
  commit_copies();
}

INLINE void multiply_slice(Sum sums[BLOCKS][BLOCK_SUMS], const local Slice* slice, int row, int col,
                           local Exchange* exchange) {
  const int lane = item_index() % 32;
  uint4 cols[BLOCKS];
  UNROLL_NATIVE
  for (int block = 0; block < BLOCKS; ++block) {
    const local uint4* const line = slice->b[lane / 16] + col + 16 * block + lane % 16;
    cols[block] = load_matrices((const local ushort*)line, false, exchange);
  }
  UNROLL_NATIVE
  for (int pair = 0; pair < 4; ++pair) {
    const local uint4* const line =
        slice->a[lane / 8 % 2] + row + 16 * pair + lane / 16 * 8 + lane % 8;
    const uint4 rows = load_matrices((const local ushort*)line, false, exchange);
    UNROLL_NATIVE
    for (int step = 0; step < 2 * BLOCKS; ++step) {
      const int block = step / 2, second = step % 2;
      mma_narrow(sums[block] + 8 * pair + 4 * second, cols[block], second ? rows.hi : rows.lo,
                 exchange);
    }
  }
}

KERNEL(ITEMS) gemm(NARROW_PARAMETERS) {
  local Slice slices[STAGES] __attribute__((aligned(128)));
  local Exchange exchange[ITEMS];
  const Operands o = NARROW_OPERANDS;
  const int warp = item_index() / 32, row = warp % 4 * 64, col = warp / 4 * 64;

  for (int number = group_index(); number < job.tasks; number += job.groups) {
    const Task task = task_at(o, number);
    const global uint4* const a = tile_of(A, job.A, task.plane, task.row);
    const global uint4* const b = tile_of(B, job.B, task.plane, task.col);
    const int count = task.stages * (STAGE_PIECES / 2);
    Sum sums[BLOCKS][BLOCK_SUMS] = {0};
    UNROLL_NATIVE
    for (int s = 0; s < STAGES - 1; ++s) fetch(slices, a, b, s, count);
    NO_UNROLL
    for (int s = 0; s < count; ++s) {
      await_stage();
      local_barrier();
      fetch(slices, a, b, s + STAGES - 1, count);
      multiply_slice(sums, slices + (uint)s % STAGES, row, col, exchange + 32 * warp);
    }
    MEET(CLK_LOCAL_MEM_FENCE);
    UNROLL_NATIVE
    for (int block = 0; block < BLOCKS; ++block)
      finish_block(o, task, row, col + 16 * block, sums[block], count > 0, 0);
  }
}
