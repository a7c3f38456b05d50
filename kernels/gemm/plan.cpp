#include "kernels/gemm/plan.hpp"

namespace tephra::kernels {
namespace {

/// A split shorter than this costs more to add up than it gains.
constexpr Index least_gpu_split = 64, least_cpu_split = 256;

// The costs that the estimate knows besides the multiply-adds, in units of one of them.
constexpr Index store_per_element = 32;  // of C
constexpr Index idle_per_element = 64;   // at a tile's start and end; other resident groups fill it
constexpr Index column_latency = 1000;   // that resident groups wait for each column of A
constexpr Index fetch_latency = 56000;   // of a stage, which only the stages in flight hide
constexpr Index launch_overhead = Index{1} << 20;  // of the kernel that adds the splits

/// Splits k so that about `wanted_tasks` result.
Plan with_splits(const ProductShape& shape, const TileGrid& grid, Index wanted_tasks,
                 Index least_depth) {
  // The partial sums take at most half as much memory as the operands.
  least_depth = std::max(least_depth, 2 * shape.m * shape.n / (shape.m + shape.n));
  const Index splits = std::min(wanted_tasks / grid.tiles(), shape.k / least_depth);
  if (!shape.may_split || splits < 2) return {grid, 1, shape.k};
  const Index depth = round_up(ceil_div(shape.k, splits), 32);
  return {grid, ceil_div(shape.k, depth), depth};
}

/// The time that the busiest compute unit takes.
double estimate(const ProductShape& shape, const GemmTile& tile, const Plan& plan) {
  const Index tasks = plan.grid.tiles() * shape.members * plan.splits;
  const Index rounds = ceil_div(tasks, shape.compute_units),
              waves = ceil_div(rounds, tile.resident);
  const Index working = rounds * tile.rows * tile.cols * 100 / tile.rate + waves * column_latency;
  const Index waiting = waves * fetch_latency / (tile.depth * (tile.stages - 1));
  const Index column = std::max(working, waiting / shape.real_products);
  const Index depth =
      round_up(plan.split_depth, tile.depth) + store_per_element + idle_per_element / tile.resident;
  return static_cast<double>(column) * static_cast<double>(depth) +
         static_cast<double>(plan.splits > 1 ? launch_overhead / shape.real_products : 0);
}

}  // namespace

TileGrid tile_grid(Index m, Index n, const std::optional<Trapezoid>& region, Index tile_rows,
                   Index tile_cols) {
  const Index rows = ceil_div(m, tile_rows), cols = ceil_div(n, tile_cols);
  const TileGrid rectangle{tile_rows, tile_cols, rows, 0, cols, 0, rows, cols};
  if (!region || region->shift < 0 || tile_rows < tile_cols) return rectangle;

  const Index slope = tile_rows / tile_cols;
  const Index shift = ceil_div(region->shift, tile_cols);
  const bool is_lower = region->uplo == Uplo::lower;
  const Index first_width = shift + (is_lower ? slope : cols), growth = is_lower ? slope : -slope;
  const TileGrid folded{tile_rows,
                        tile_cols,
                        rows,
                        is_lower ? 0 : -shift,
                        first_width,
                        growth,
                        ceil_div(rows, 2),
                        2 * first_width + (rows - 1) * growth};
  return folded.tiles() < rectangle.tiles() ? folded : rectangle;
}

Region region_of(const std::optional<Trapezoid>& region) {
  constexpr Index far = Index{1} << 62;
  if (!region) return {-far, far, far};
  const bool is_lower = region->uplo == Uplo::lower;
  const Index edge = is_lower ? -region->shift : region->shift;
  return {is_lower ? edge : -far, is_lower ? far : edge,
          region->symmetry == Symmetry::hermitian ? edge : far};
}

std::optional<GpuPlan> plan_for_gpu(const ProductShape& shape, std::span<const GemmTile> tiles,
                                    const std::function<bool(const GemmTile&)>& fits) {
  std::optional<GpuPlan> best;
  for (const GemmTile& tile : tiles) {
    if (std::max(tile.rows, tile.cols) > shape.largest_side || !fits(tile)) continue;
    const TileGrid grid = tile_grid(shape.m, shape.n, shape.region, tile.rows, tile.cols);
    for (const Index resident : {Index{0}, Index{1}, tile.resident}) {
      const Plan plan = with_splits(shape, grid, shape.compute_units * resident, least_gpu_split);
      const double time = estimate(shape, tile, plan);
      if (!best || time < best->time)
        best = {tile, plan, time, static_cast<size_t>(&tile - tiles.data())};
      if (shape.k < 2 * least_gpu_split) break;
    }
  }
  return best;
}

Plan plan_for_cpu(const ProductShape& shape, Index largest_side, Index unit) {
  const auto side = [&](Index extent, Index parts) {
    return round_up(ceil_div(extent, parts), unit);
  };
  Index down = ceil_div(shape.m, largest_side), across = ceil_div(shape.n, largest_side);
  for (;;) {
    const Index rows = side(shape.m, down), cols = side(shape.n, across);
    const Index square = std::max(rows, cols);
    const TileGrid grid = shape.region ? tile_grid(shape.m, shape.n, shape.region, square, square)
                                       : tile_grid(shape.m, shape.n, shape.region, rows, cols);
    // A trapezoid's tiles differ in work, so it takes several for each core to even out.
    const Index tasks = grid.tiles() * shape.members;
    const bool is_even =
        tasks >= 8 * shape.compute_units || (!shape.region && tasks % shape.compute_units == 0);
    if (is_even || square == unit)
      return with_splits(shape, grid, shape.compute_units, least_cpu_split);
    ++(rows > cols ? down : across);
  }
}

}  // namespace tephra::kernels
