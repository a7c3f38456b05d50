#include "kernels/auxiliary/tiling.hpp"

#include <bit>

namespace tephra::kernels {
namespace {

TileCover tiles(Index rows, Index cols, Diagonals band, Index tile_rows, Index tile_cols) {
  const Index reached_rows = std::min(rows, cols + band.below),
              reached_cols = std::min(cols, rows + band.above);
  // The 1 is for a band that starts within a tile.
  const Index band_tiles = ceil_div(band.below + band.above + tile_cols, tile_rows) + 1;
  return {.rows = rows,
          .cols = cols,
          .below = band.below,
          .above = band.above,
          .row_shift = shift_of(tile_rows),
          .col_shift = shift_of(tile_cols),
          .down = std::min(ceil_div(reached_rows, tile_rows), band_tiles),
          .across = ceil_div(reached_cols, tile_cols)};
}

}  // namespace

int shift_of(Index power) { return std::countr_zero(static_cast<std::uint64_t>(power)); }

Index power_above(Index count) {
  return static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(count)));
}

TileCover fitted_tiles(Index rows, Index cols, Diagonals band, GroupShape group) {
  // The items of a larger group walk either along rows, or down a tile of one column.
  const bool is_narrow = cols < group.per_item && rows > group.items;
  const Index tile_rows = group.items == 1 ? std::min(power_above(rows), group.elements())
                          : is_narrow      ? group.elements()
                                           : std::min(power_above(rows), group.items);
  return tiles(rows, cols, band, tile_rows, group.elements() / tile_rows);
}

TileCover square_tiles(Index rows, Index cols, Diagonals band, Index side) {
  return tiles(rows, cols, band, side, side);
}

}  // namespace tephra::kernels
