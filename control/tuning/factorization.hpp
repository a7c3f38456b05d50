#pragma once

#include <optional>

#include "control/device/device.hpp"
#include "control/views/view.hpp"

namespace tephra {

/// Wide panels make updates efficient, but only a long update hides the next panel. So a panel is
/// 1 / share of what remains, rounded up to a multiple of `least`.
struct PanelWidths {
  Index least, most, share;

  /// The panels of a matrix of order n.
  std::vector<Range> panels(Index n) const;
};

/// Columns that one group holds in its registers, with all their rows.
struct StripShape {
  Index items, item_rows, width;
};

/// How LU and QR cut a panel into strips. The default has none.
struct StripTuning {
  Index items = 1;
  Index item_elements = 0;  ///< so taller strips are narrower
  Index narrowest = 2, widest = 0;
  Index most_strips = 0;  ///< that are updated in each launch

  /// None if the rows are too many for the narrowest.
  std::optional<StripShape> shape(Index rows) const;
};

/// For a GPU.
StripTuning strip_tuning(const Device& device, Precision precision, Index widest);

struct FactorizationTuning {
  /// One work-group of side x side items factors a diagonal block of order side * per_item.
  Index potf2_side, potf2_per_item;
  PanelWidths widths;
  /// Compute units that a trailing update leaves to the next panel.
  Index look_ahead_units;
  /// A panel of up to most_tiles tiles, of order side * tile_per_item, takes one launch for each
  /// column of tiles.
  Index tile_per_item = 1, most_tiles = 0;

  Index potf2_order() const { return potf2_side * potf2_per_item; }
  Index tile_order() const { return potf2_side * tile_per_item; }
};

FactorizationTuning factorization_tuning(const Device& device, Precision precision);

/// Callers distribute matrices by this, so it is the same on every device.
constexpr Index potrf_distribution_block = 256;

}  // namespace tephra
