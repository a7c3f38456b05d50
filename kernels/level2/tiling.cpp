#include "kernels/level2/tiling.hpp"

namespace tephra::kernels {

Tiling choose_tiling(const Device& device, const SweepShape& shape, Index least_lanes, Index rows,
                     Index cols, Diagonals diagonals, Index members) {
  const Index height = std::min(rows, diagonals.count());
  const auto step_cols = [&](Index lanes) { return shape.items / lanes * shape.item_cols; };
  Index lanes = std::max(shape.lanes, std::min(least_lanes, shape.items));
  while (lanes < shape.items && step_cols(lanes) >= 2 * cols) lanes *= 2;
  while (lanes > least_lanes && lanes * shape.item_rows >= 2 * height) lanes /= 2;

  // A CPU's item can take any number of rows, so the blocks may as well be equal.
  const Index blocks = ceil_div(rows, lanes * shape.item_rows);
  const Index tile_rows = device.runs_cpu_kernels()
                              ? std::min(shape.item_rows, round_up(ceil_div(rows, blocks), 16))
                              : lanes * shape.item_rows;
  const Index width = std::min(cols, tile_rows + diagonals.count() - 1);
  const bool is_half_empty = std::min(diagonals.below, diagonals.above) <= 0 && width == cols;
  const Index groups = shape.groups * device.compute_units * (is_half_empty ? 2 : 1);
  const Index tile_cols =
      round_up(ceil_div(width, ceil_div(groups, blocks * members)), step_cols(lanes));
  return {tile_rows, tile_cols, ceil_div(rows, tile_rows), ceil_div(width, tile_cols), lanes};
}

}  // namespace tephra::kernels
