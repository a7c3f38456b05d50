// A sequence of row interchanges, whose pivots nobody has checked.
#include "common/view.cl"

#if INTEGER_BYTES == 8
typedef long pivot;
#else
typedef int pivot;
#endif

// Interchange s is of row first_row + s * direction and the row that pivots[s * stride] names.
typedef struct {
  const global pivot* pivots;
  long count, stride, first_row, direction, rows;
} Interchanges;

#define INTERCHANGES VIEW_OF(const pivot, pivots), long first_row, long direction
#define INTERCHANGES_OF(member, row_count)                                                     \
  {                                                                                            \
    START(pivots, member), pivots_layout.rows, pivots_layout.row_stride, first_row, direction, \
        row_count                                                                              \
  }

INLINE pivot own_row(Interchanges swaps, long s) { return swaps.first_row + s * swaps.direction; }

// A pivot outside the matrix moves nothing.
INLINE pivot other_row(Interchanges swaps, long s) {
  const pivot named = swaps.pivots[s * swaps.stride];
  return named >= 1 && named <= swaps.rows ? named - 1 : own_row(swaps, s);
}

// Where a row's contents were before the interchange of two rows.
INLINE pivot traced_back(pivot row, pivot own, pivot other) {
  return row == own ? other : row == other ? own : row;
}

// Row `to` gets what row `from` held.
typedef struct {
  pivot to, from;
} __attribute__((aligned(2 * INTEGER_BYTES))) Move;
