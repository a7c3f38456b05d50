// Where the matrix engine keeps rows x DEPTH elements of A or B in local memory. They stay in the
// lines that are contiguous in global memory: rows if the operand is depth-major, else columns.
#include "common/scalar.cl"

// Always known at compile time.
typedef struct {
  uint rows;
  bool depth_major;
} StageShape;

INLINE uint line_length(StageShape shape) { return shape.depth_major ? DEPTH : shape.rows; }
INLINE uint line_count(StageShape shape) { return shape.depth_major ? shape.rows : DEPTH; }

#define PIECE (16 / ELEMENT_BYTES)
INLINE uint span_of(StageShape shape) { return min(8u * PIECE, line_length(shape)); }

// A warp reads the same places of four or eight lines at once. To put those in different banks,
// each line permutes the 16-byte pieces within every 128 bytes in its own way. Padding would do as
// well for reads, but slows the asynchronous copies.
INLINE uint index_in_line(StageShape shape, uint line, uint place) {
  const uint lines_to_128_bytes = 8 * PIECE / span_of(shape);
  const uint key = line % (shape.depth_major || IS_HALF ? 8 : 4) / lines_to_128_bytes;
  const uint reversed_key = (key & 1) * 4 + (key & 2) + key / 4;
  return line * line_length(shape) + (place ^ reversed_key / lines_to_128_bytes * PIECE);
}

INLINE uint index_of(StageShape shape, uint row, uint k) {
  return shape.depth_major ? index_in_line(shape, row, k) : index_in_line(shape, k, row);
}

// The element at the sum of two positions that have no bit in common, given their indices. With a
// constant `step`, many elements share one address register.
INLINE local element* staged(local element* stage, StageShape shape, uint own, uint step) {
  const uint permuted = step % span_of(shape);
  return stage + (own ^ permuted) + (step - permuted);
}
