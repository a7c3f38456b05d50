// Which piece of an image an item writes.
#include "gemm/tile.cl"

#include "narrow/narrow_shared.cl"

#define ITEMS (PACKED_LINES * STAGE_PIECES)

typedef struct {
  int line, piece;
  long place;  // in the first plane
} Share;

// A lane of a matrix unit gets two sums of every eight lines. In this order of the lines, four
// lanes take turns at runs of them.
INLINE int order_in_tile(int line, int run_shift) {
  const int run = 1 << run_shift;
  return (line & -4 * run) | (line & (run - 2)) << 2 | (line >> run_shift & 3) << 1 | (line & 1);
}

INLINE long plane_pieces(ImageShape shape) {
  return (long)shape.lines * shape.stages * STAGE_PIECES;
}

// Neighbouring items read neighbouring elements.
INLINE Share own_share(ImageShape shape, Layout X) {
  const uint item = item_index(), across = shape.lines / PACKED_LINES;
  const bool by_columns = X.row_stride == 1;
  const int line = (uint)group_index() % across * PACKED_LINES +
                   (by_columns ? item % PACKED_LINES : item / STAGE_PIECES);
  const int piece = (uint)group_index() / across * STAGE_PIECES +
                    (by_columns ? item / PACKED_LINES : item % STAGE_PIECES);
  const int within = line & (shape.tile_lines - 1);
  const Share share = {line, piece,
                       (long)(line - within) * shape.stages * STAGE_PIECES +
                           (long)piece * shape.tile_lines + order_in_tile(within, shape.run_shift)};
  return share;
}
