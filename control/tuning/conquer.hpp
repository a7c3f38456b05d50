#pragma once

#include "control/device/device.hpp"

namespace tephra {

struct ConquerTuning {
  /// One group of `items` solves a block of up to this order by itself. A multiple of 4.
  Index leaf_order, items;
  /// Those of a group for a larger member of a batch.
  Index large_items;
  /// The items that share the terms of one root. Each adds up the parts of all, so few are best.
  Index secular_items;
  /// The share of a group of `items` in the kernels that move and fill columns. An item takes whole
  /// rows of it.
  Index tile_rows, tile_cols;
};

ConquerTuning conquer_tuning(const Device& device);

}  // namespace tephra
