#include "control/tuning/factorization.hpp"

#include <bit>

namespace tephra {

std::vector<Range> PanelWidths::panels(Index n) const {
  std::vector<Range> ranges;
  for (Index begin = 0; begin < n; begin = ranges.back().end) {
    const Index width = std::min(round_up(ceil_div(n - begin, share), least), most);
    ranges.push_back({begin, std::min(n, begin + width)});
  }
  return ranges;
}

std::optional<StripShape> StripTuning::shape(Index rows) const {
  const auto item_rows = static_cast<Index>(
      std::bit_ceil(static_cast<size_t>(std::max<Index>(2, ceil_div(rows, items)))));
  const Index width = std::min(widest, item_elements / item_rows);
  if (width < narrowest) return std::nullopt;
  // A barrier is quicker without the items that would have no rows.
  return StripShape{rows <= items && items >= 256 ? items / 2 : items, item_rows, width};
}

/// A strip takes half of an item's registers. Groups that may wait for each other share a tall leaf
/// faster than one group takes narrow strips.
StripTuning strip_tuning(const Device& device, Precision precision, Index widest) {
  return {.items = device.has_small_groups() ? 64 : 256,
          .item_elements = (device.profile.has_ample_registers ? 512 : 256) / bytes_of(precision),
          .narrowest = device.runs_groups_together() ? 8 : 2,
          .widest = widest,
          .most_strips = std::max<Index>(4, device.compute_units / 2)};
}

FactorizationTuning factorization_tuning(const Device& device, Precision precision) {
  if (device.runs_cpu_kernels()) {
    return {.potf2_side = 1, .potf2_per_item = 48, .widths = {384, 384, 1}, .look_ahead_units = 0};
  }
  // Without look-ahead, there is no reason for narrow panels.
  const Index least = device.profile.shares_buffers_among_queues ? 128 : 512;
  return {.potf2_side = device.has_small_groups() ? 8 : 16,
          .potf2_per_item = precision == Precision::z ? 4 : 8,
          .widths = {least, device.compute_units >= 64 ? 2048 : 2 * least, 16},
          .look_ahead_units = device.compute_units / 20,
          .tile_per_item = precision == Precision::z ? 2 : 4,
          .most_tiles = 8 * device.compute_units};
}

}  // namespace tephra
