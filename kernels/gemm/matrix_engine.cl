// The engine for NVIDIA's matrix units. A group holds ROWS x COLS of C in registers, PART_ROWS x
// PART_COLS to a warp. Asynchronous copies keep STAGES - 1 stages of DEPTH columns of A and B on
// their way to local memory, each in the order it has in global memory.
#include "gemm/matrix_unit.cl"
#include "gemm/store.cl"

#define WARPS_DOWN (ROWS / PART_ROWS)
#define ITEMS (32 * WARPS_DOWN * (COLS / PART_COLS))
#define A_FRAGMENTS (PART_ROWS / 16)
#define B_FRAGMENTS (PART_COLS / 16)
#define SLICES (DEPTH / MMA_DEPTH)

// An operand's stage is made of lines that are contiguous in global memory: its rows if it is
// depth-major, else its columns.
#define LINE_LENGTH(rows, depth_major) ((depth_major) ? DEPTH : (rows))
#define LINES(rows, depth_major) ((depth_major) ? (rows) : DEPTH)
#define PITCH(rows, depth_major) ((depth_major) ? DEPTH + DEPTH_PADDING : (rows) + ROW_PADDING)

typedef struct {
  element a[LINES(ROWS, A_DEPTH_MAJOR) * PITCH(ROWS, A_DEPTH_MAJOR)];
  element b[LINES(COLS, B_DEPTH_MAJOR) * PITCH(COLS, B_DEPTH_MAJOR)];
} __attribute__((aligned(16))) Stage;

typedef struct {
  Stage stages[STAGES];
  Exchange exchange[ITEMS];
} Staging;
#define DECLARE_STAGING local Staging staging[1]

// One item's view of an operand's journey to local memory.
typedef struct {
  const global element* source;  // of its next copy
  long ld;
  int rows;
} Stream;

#define COPY_LENGTH (COPY_BYTES / ELEMENT_BYTES)
INLINE int copies_per_line(int rows, bool depth_major) {
  return LINE_LENGTH(rows, depth_major) / COPY_LENGTH;
}
INLINE int first_line(int rows, bool depth_major) {
  return (uint)item_index() / copies_per_line(rows, depth_major);
}
INLINE int place_in_line(int rows, bool depth_major) {
  return (uint)item_index() % copies_per_line(rows, depth_major) * COPY_LENGTH;
}

INLINE Stream open_stream(Matrix panel, int rows, bool depth_major) {
  const long ld = depth_major ? panel.row_stride : panel.col_stride;
  const Stream stream = {
      panel.data + first_line(rows, depth_major) * ld + place_in_line(rows, depth_major), ld,
      panel.rows};
  return stream;
}

// Starts the `share`-th of `shares` parts of a stage's copies. What lies outside the operand
// arrives as zeros.
INLINE void fetch(local element* stage, Stream* stream, int rows, bool depth_major, int depth_left,
                  int share, int shares) {
  const int line = first_line(rows, depth_major), place = place_in_line(rows, depth_major);
  const int line_step = ITEMS / copies_per_line(rows, depth_major);
  const int copies = LINES(rows, depth_major) / line_step;
  const int lines_left = (depth_major ? stream->rows : depth_left) - line;
  const int valid_bytes =
      clamp((depth_major ? depth_left : stream->rows) - place, 0, COPY_LENGTH) * ELEMENT_BYTES;
  local element* target = stage + (line * PITCH(rows, depth_major) + place);
  UNROLL
  for (int c = 0; c < copies; ++c) {
    if (c * shares / copies != share) continue;
    copy_async(target + c * line_step * PITCH(rows, depth_major), stream->source, COPY_BYTES,
               c * line_step < lines_left ? valid_bytes : 0);
    stream->source = opaque(stream->source + line_step * stream->ld);
  }
  if (depth_major && share == shares - 1) stream->source += DEPTH - rows * stream->ld;
}

typedef struct {
  int lane, first_row, first_col;
  local Exchange* exchange;
} Warp;

// A warp's operands for MMA_DEPTH columns.
typedef struct {
  Fragment a[A_FRAGMENTS], b[B_FRAGMENTS];
} Slice;

INLINE Fragment fragment_at(const local element* stage, int rows, bool depth_major, int row, int k,
                            bool is_a, Warp warp) {
  const int row_stride = depth_major ? PITCH(rows, true) : 1,
            depth_stride = depth_major ? 1 : PITCH(rows, false);
  return load_fragment(stage + row * row_stride + k * depth_stride, row_stride, depth_stride, is_a,
                       warp.lane, warp.exchange);
}

INLINE void load_slice(Slice* slice, const local Stage* stage, int k, Warp warp) {
  UNROLL_AROUND_PTX
  for (int i = 0; i < A_FRAGMENTS; ++i)
    slice->a[i] =
        fragment_at(stage->a, ROWS, A_DEPTH_MAJOR, warp.first_row + 16 * i, k, true, warp);
  UNROLL_AROUND_PTX
  for (int j = 0; j < B_FRAGMENTS; ++j)
    slice->b[j] =
        fragment_at(stage->b, COLS, B_DEPTH_MAJOR, warp.first_col + 16 * j, k, false, warp);
}

INLINE void multiply_slice(Sums sums[B_FRAGMENTS][A_FRAGMENTS], const Slice* slice, Warp warp) {
  UNROLL_AROUND_PTX
  for (int i = 0; i < A_FRAGMENTS; ++i) {
    UNROLL_AROUND_PTX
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

// The loop multiplied by A as stored, so a conjugated A leaves the sums conjugated.
INLINE void store_part(Product tile, Sums sums[B_FRAGMENTS][A_FRAGMENTS], Warp warp, bool reads_c,
                       bool masked) {
  UNROLL_AROUND_PTX
  for (int j = 0; j < B_FRAGMENTS; ++j) {
    scalar values[8 * A_FRAGMENTS];
    int2 at[8 * A_FRAGMENTS];
    UNROLL_AROUND_PTX
    for (int v = 0; v < 8 * A_FRAGMENTS; ++v) {
      at[v] = (int2)(warp.first_row + v / 8 * 16 + sum_row(warp.lane, v % 8),
                     warp.first_col + 16 * j + sum_col(warp.lane, v % 8));
      values[v] =
          updated(tile, at[v].x, at[v].y,
                  conjugate_if(tile.A.conjugated, sum_of(&sums[j][v / 8], v % 8)), reads_c, masked);
    }
    UNROLL_AROUND_PTX
    for (int v = 0; v < 8 * A_FRAGMENTS; ++v) put(tile, at[v].x, at[v].y, values[v], masked);
  }
}

INLINE void multiply_tile(Product tile, local Staging* staging) {
  const uint warp_index = (uint)item_index() / 32;
  const Warp warp = {(uint)item_index() % 32, warp_index % WARPS_DOWN * PART_ROWS,
                     warp_index / WARPS_DOWN * PART_COLS, staging->exchange + 32 * warp_index};
  local Stage* const stages = staging->stages;
  Stream a = open_stream(tile.A, ROWS, A_DEPTH_MAJOR), b = open_stream(tile.B, COLS, B_DEPTH_MAJOR);
  int unfetched = tile.A.cols;

  UNROLL_AROUND_PTX
  for (int s = 0; s < STAGES - 1; ++s, unfetched -= DEPTH) {
    fetch(stages[s].a, &a, ROWS, A_DEPTH_MAJOR, unfetched, 0, 1);
    fetch(stages[s].b, &b, COLS, B_DEPTH_MAJOR, unfetched, 0, 1);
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
  NO_UNROLL
  for (; unfetched > -(STAGES - 1) * DEPTH; unfetched -= DEPTH) {
    UNROLL_AROUND_PTX
    for (int s = 0; s < SLICES - 1; ++s) {
      load_slice(&slices[(s + 1) % 2], &stages[reading], (s + 1) * MMA_DEPTH, warp);
      fetch(stages[writing].a, &a, ROWS, A_DEPTH_MAJOR, unfetched, s, SLICES - 1);
      fetch(stages[writing].b, &b, COLS, B_DEPTH_MAJOR, unfetched, s, SLICES - 1);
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
  await_all_copies();
  local_barrier();
  STORE_TILE(tile, ROWS, COLS, store_part, sums, warp);
}

#include "gemm/gemm.cl"
