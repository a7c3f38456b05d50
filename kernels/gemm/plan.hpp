// How a product is cut into tasks.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "control/tuning/level3.hpp"
#include "kernels/gemm/gemm.hpp"

namespace tephra::kernels {

Region region_of(const std::optional<Trapezoid>& region);

TileGrid tile_grid(Index m, Index n, const std::optional<Trapezoid>& region, Index tile_rows,
                   Index tile_cols);

/// All that the cut depends on.
struct ProductShape {
  Index m, n, k, members;
  std::optional<Trapezoid> region;
  Index compute_units;
  bool may_split;       ///< along k
  Index largest_side;   ///< of a GPU's tile
  Index real_products;  ///< in one of two elements
};

struct Plan {
  TileGrid grid;
  Index splits, split_depth;
};

struct GpuPlan {
  GemmTile tile;
  Plan plan;
  double time;   ///< estimated, in the units of the tile's rate
  size_t place;  ///< of the tile, among those to choose from
};

/// The tile and split with the least estimated time, of the tiles that `fit`.
std::optional<GpuPlan> plan_for_gpu(const ProductShape& shape, std::span<const GemmTile> tiles,
                                    const std::function<bool(const GemmTile&)>& fits);

/// Tiles as large as keep every core busy, with sides that are multiples of `unit`.
Plan plan_for_cpu(const ProductShape& shape, Index largest_side, Index unit);

}  // namespace tephra::kernels
