// The engine for matrix units with asynchronous copies. A group holds ROWS x COLS of C in
// registers, PART_ROWS x PART_COLS to a warp, which is a sub-group. Asynchronous copies keep
// STAGES - 1 stages of DEPTH columns of A and B on their way to local memory, each in the order it
// has in global memory.
//
// Besides the copies of arch/plain.cl, the architecture defines how a warp multiplies 16 x 16 of C:
//   Fragment, load_fragment   a lane's share of 16 x MMA_DEPTH elements of A or B
//   Sums, multiply_fragments  its LANE_SUMS of C, which sum_of, sum_row and sum_col take apart
//   Exchange                  the local memory that an item needs for the twins of these
#include "gemm/stage.cl"

#define MATRIX_ENGINE
#include ARCHITECTURE

#include "gemm/warp.cl"

#if TF32_PARTS == 2
#include "common/meet.cl"
#include "gemm/infinities.cl"
#endif

#define SLICES (DEPTH / MMA_DEPTH)

// Where every instruction beside the products costs time, whole stages have a loop of their own,
// without masks.
#define SKIPS_MASKS (TF32_PARTS || IS_HALF || (IS_DOUBLE && ROWS * COLS >= 8192))

#define COPY_LENGTH (COPY_BYTES / ELEMENT_BYTES)
#define A_SHAPE ((StageShape){ROWS, A_DEPTH_MAJOR})
#define B_SHAPE ((StageShape){COLS, B_DEPTH_MAJOR})

typedef struct {
  element a[ROWS * DEPTH], b[COLS * DEPTH];
} __attribute__((aligned(128))) Stage;

typedef struct {
  Stage stages[STAGES];
  Exchange exchange[ITEMS];
} LocalMemory;
typedef local LocalMemory* Staging;
#define DECLARE_STAGING local LocalMemory staging[1]

// One item's part in bringing an operand to local memory: the same place of every line_step-th
// line.
typedef struct {
  StageShape shape;
  uint first_line, line_step, place;
  const global element* source;  // of its next copy
  long ld;
  int rows;
} Stream;

INLINE Stream open_stream(Matrix panel, StageShape shape) {
  const uint copies_per_line = line_length(shape) / COPY_LENGTH;
  const uint line = (uint)item_index() / copies_per_line;
  const uint place = (uint)item_index() % copies_per_line * COPY_LENGTH;
  const long ld = shape.depth_major ? panel.row_stride : panel.col_stride;
  const Stream stream = {
      shape, line, ITEMS / copies_per_line, place, panel.data + line * ld + place, ld, panel.rows};
  return stream;
}

// Starts the `share`-th of `shares` parts of a stage's copies. If they are `masked`, what
// lies outside the operand arrives as zeros.
INLINE void fetch(local element* stage, Stream* stream, int depth_left, int share, int shares,
                  bool masked) {
  const StageShape shape = stream->shape;
  const int copies = line_count(shape) / stream->line_step;
  const int lines_left = (shape.depth_major ? stream->rows : depth_left) - (int)stream->first_line;
  const int places_left = (shape.depth_major ? depth_left : stream->rows) - (int)stream->place;
  const int valid_bytes = clamp(places_left, 0, COPY_LENGTH) * ELEMENT_BYTES;
  const uint own = index_in_line(shape, stream->first_line, stream->place);
  UNROLL
  for (int c = 0; c < copies; ++c) {
    if (c * shares / copies != share) continue;
    const int skipped = c * stream->line_step;
    copy_async(staged(stage, shape, own, index_in_line(shape, skipped, 0)), stream->source,
               COPY_BYTES,
               !masked                ? COPY_BYTES
               : skipped < lines_left ? valid_bytes
                                      : 0);
    stream->source = opaque(stream->source + stream->line_step * stream->ld);
  }
  if (shape.depth_major && share == shares - 1) stream->source += DEPTH - shape.rows * stream->ld;
}

// A warp's operands for MMA_DEPTH columns.
typedef struct {
  Fragment a[A_FRAGMENTS], b[B_FRAGMENTS];
} Slice;

INLINE void load_slice(Slice* slice, local Stage* stage, int k, Warp warp) {
  UNROLL_NATIVE
  for (int i = 0; i < A_FRAGMENTS; ++i) {
    slice->a[i] =
        load_fragment(stage->a, A_SHAPE, warp.first_row, 16 * i, k, true, warp.lane, warp.exchange);
  }
  UNROLL_NATIVE
  for (int j = 0; j < B_FRAGMENTS; ++j) {
    slice->b[j] = load_fragment(stage->b, B_SHAPE, warp.first_col, 16 * j, k, false, warp.lane,
                                warp.exchange);
  }
}

INLINE void multiply_slice(Sums sums[B_FRAGMENTS][A_FRAGMENTS], const Slice* slice, Warp warp) {
  UNROLL_NATIVE
  for (int i = 0; i < A_FRAGMENTS; ++i) {
    UNROLL_NATIVE
    for (int j = 0; j < B_FRAGMENTS; ++j)
      multiply_fragments(&sums[j][i], slice->a[i], slice->b[j], warp.exchange);
  }
}

// Asks for the tile of C ahead of the store, which would otherwise wait for memory with the matrix
// units idle.
INLINE void prefetch_c(Product tile) {
  const int line_length = 128 / ELEMENT_BYTES, lines = (ROWS + line_length - 1) / line_length;
  NO_UNROLL
  for (int index = item_index(); index < lines * (int)tile.C.cols; index += ITEMS) {
    const int row = index % lines * line_length;
    if (row < (int)tile.C.rows)
      prefetch_to_l2(tile.C.data + index / lines * tile.C.col_stride + row);
  }
}

INLINE void multiply_tile(Product tile, Staging staging) {
  const Warp warp = own_warp(staging->exchange);
  local Stage* const stages = staging->stages;
  Stream a = open_stream(tile.A, A_SHAPE), b = open_stream(tile.B, B_SHAPE);
  int unfetched = tile.A.cols;

  UNROLL_NATIVE
  for (int s = 0; s < STAGES - 1; ++s, unfetched -= DEPTH) {
    fetch(stages[s].a, &a, unfetched, 0, 1, true);
    fetch(stages[s].b, &b, unfetched, 0, 1, true);
    commit_copies();
  }
  if (!is_zero(tile.beta)) prefetch_c(tile);
  await_stage();
  local_barrier();

  // Each slice is loaded while the one before it is multiplied, and copies go out between slices.
  Sums sums[B_FRAGMENTS][A_FRAGMENTS] = {0};
  Slice slices[2];
  load_slice(&slices[0], &stages[0], 0, warp);
  int reading = 0, writing = STAGES - 1;
  UNROLL_NATIVE
  for (int masked = !SKIPS_MASKS; masked < 2; ++masked) {
    const bool is_whole = a.rows == ROWS && b.rows == COLS;
    const int last = masked ? -(STAGES - 1) * DEPTH : is_whole ? DEPTH - 1 : INT_MAX;
    NO_UNROLL
    for (; unfetched > last; unfetched -= DEPTH) {
      UNROLL_NATIVE
      for (int s = 0; s < SLICES - 1; ++s) {
        load_slice(&slices[(s + 1) % 2], &stages[reading], (s + 1) * MMA_DEPTH, warp);
        fetch(stages[writing].a, &a, unfetched, s, SLICES - 1, masked);
        fetch(stages[writing].b, &b, unfetched, s, SLICES - 1, masked);
        multiply_slice(sums, &slices[s % 2], warp);
      }
      commit_copies();
      await_stage();
      local_barrier();
      writing = reading;
      reading = reading == STAGES - 1 ? 0 : reading + 1;
      load_slice(&slices[0], &stages[reading], 0, warp);
      multiply_slice(sums, &slices[1], warp);
    }
  }
  await_all_copies();
  local_barrier();
#if TF32_PARTS == 2
  MEET(CLK_LOCAL_MEM_FENCE);
  recover_infinities(tile, sums, warp);
#endif
  store_tile(tile, sums, warp);
}

#include "gemm/gemm.cl"
