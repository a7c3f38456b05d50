#pragma once

#include <optional>

#include "control/device/device.hpp"

namespace tephra {

/// A work-group of `items`, each with `per_item` elements in flight.
struct GroupShape {
  Index items, per_item;

  Index elements() const { return items * per_item; }
};

/// A work-group on a square tile. `lanes` neighbouring items lie along memory. They divide both
/// `items` and `side`, and items / lanes divides `side` too.
struct SquareTile {
  Index side, items, lanes;

  Index per_item() const { return side * lanes / items; }
};

/// All but reduction_groups and lone_group_tiles are powers of two.
struct AuxiliaryTuning {
  Index group_items;

  GroupShape elementwise;
  SquareTile transpose;  ///< its lanes equal its side on a GPU

  GroupShape reduction;
  Index reduction_groups;  ///< at most
  Index lone_group_tiles;  ///< up to here, one group does a whole reduction in one launch
  SquareTile line_sums;

  GroupShape swaps;
  /// The columns that a group interchanges, where rows are contiguous.
  Index swap_row_length;
  /// Where they are not: on a GPU the most interchanges done at once, on a CPU a group's columns.
  Index swap_chunk;
  /// For more of them, in many columns. Those of one column then share cache lines and pages.
  std::optional<GroupShape> long_swaps{};
};

AuxiliaryTuning auxiliary_tuning(const Device& device, Precision precision);

}  // namespace tephra
