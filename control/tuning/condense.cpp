#include "control/tuning/condense.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tephra {
namespace {

CondenseTuning for_cpu() {
  return {.items = 1,
          .lanes = 1,
          .item_rows = 256,
          .item_cols = 1,
          .places = 64,
          .least_lanes = 64,
          .in_flight = 1,
          .unit_tiles = 4,
          .panel = 32,
          .resident_blocks = 1,
          .resident_groups = 1};
}

/// Fits 64 items and 16 KB of local memory.
CondenseTuning for_any_gpu(const Device& device, Index bytes) {
  const Index items = device.max_group_items < 256 ? 64 : 128;
  return {.items = items,
          .lanes = 32,
          .item_rows = 4,
          .item_cols = bytes == 16 ? 2 : 4,
          .places = items,
          .least_lanes = 32,
          .in_flight = 4,
          .unit_tiles = 4,
          .panel = 32,
          .resident_blocks = 0,
          .resident_groups = 0};
}

/// One group fills a compute unit's registers, and keeps 64 KB of loads in flight. With more blocks
/// than a third of the units, too many tiles would be short ones.
CondenseTuning for_waiting_groups(const Device& device, Index bytes) {
  return {
      .items = 256,
      .lanes = 32,
      .item_rows = 8,
      .item_cols = 32 / bytes,
      .places = 256,
      .least_lanes = 32,
      .in_flight = 8,
      .unit_tiles = 8,
      .panel = 32,
      .resident_blocks = device.profile.shares_stores_among_groups ? device.compute_units / 3 : 0,
      .resident_groups = device.compute_units};
}

}  // namespace

std::optional<StripShape> CondenseTuning::resident_shape(Index order, Index copies) const {
  if (resident_elements == 0) return {};
  constexpr Index most_rows = 8;
  const Index rows = round_up(ceil_div(order, tail_items), 2);
  const Index width =
      std::min(resident_cols, round_up(ceil_div(rows * tail_items, resident_groups), 4));
  if (rows > most_rows || order > width * resident_groups ||
      copies * rows * width > resident_elements)
    return {};
  return StripShape{tail_items, rows, width};
}

CondenseTuning condense_tuning(const Device& device, Precision precision) {
  if (device.runs_cpu_kernels()) return for_cpu();
  const Index bytes = bytes_of(precision);
  const bool has_registers = device.profile.has_ample_registers;
  CondenseTuning tuning = device.runs_groups_together() ? for_waiting_groups(device, bytes)
                                                        : for_any_gpu(device, bytes);
  // The tail moves four times the bytes of a panel's step, which must take less than a launch.
  const auto fitting = static_cast<Index>(std::sqrt((device.compute_units << 17) / bytes));
  tuning.tail_items = device.has_small_groups() ? 64 : 256;
  tuning.tail_cols = (has_registers ? 32 : 16) / bytes;
  tuning.tail_order = std::min(fitting / 32 * 32, 8 * tuning.tail_items);
  tuning.whole_order = std::min<Index>(bytes > 8 ? 128 : 160, tuning.tail_order / 2);
  // Local memory holds an item's terms of the sums: five for a whole member, or one for each
  // column.
  const auto room = std::bit_floor(static_cast<size_t>(device.local_memory_bytes / (6 * bytes)));
  tuning.large_items =
      device.profile.fits_any_kernel
          ? std::min<Index>({1024, device.max_group_items, static_cast<Index>(room)})
          : tuning.tail_items;
  tuning.resident_cols = bytes > 8 ? 8 : 16;
  if (device.runs_groups_together()) tuning.resident_elements = 576 / bytes;
  return tuning;
}

}  // namespace tephra
