#include "control/tuning/level2.hpp"

#include <limits>

namespace tephra {
namespace {

Level2Tuning for_cpu(const Device& device, Index bytes) {
  // A tile's pieces of x and y are private arrays, for which a small GPU has little room.
  const Index column_bytes = device.profile.runs_items_in_turn ? 32768 : 8192;
  const SweepShape sweep{1, 1, std::min<Index>(4096, column_bytes / bytes), 4, 4};
  // An update leaves no sums to gather, so it can have the many groups that keep all cores busy.
  SweepShape update = sweep;
  update.groups = 16;
  return {.direct = sweep,
          .transposed = sweep,
          .mirrored = sweep,
          .update = update,
          .team = {device.max_group_items < 64 ? 1 : 64, 1, 12, 1024},
          .solve = {1, 1, 1, 1, 1024, false}};
}

/// Each block is a launch, so it is as large as local memory allows.
SolveShape solve_by_launches(const Device& device, Index bytes) {
  constexpr Index any_order = std::numeric_limits<Index>::max();
  const auto fits = [&](Index order) {
    return device.max_group_items >= 256 &&
           order * (order / 2 + 20) * bytes <= device.local_memory_bytes;
  };
  if (fits(128) && device.profile.has_ample_registers) return {128, 32, 8, 8, any_order, false};
  if (fits(64)) return {64, 32, 8, bytes == 4 ? 8 : 4, any_order, false};
  return {32, 8, 8, 4, any_order, false};
}

/// Fits 64 items and 16 KB of local memory.
Level2Tuning for_any_gpu(const Device& device, Index bytes) {
  const Index items = device.max_group_items < 256 ? 64 : 128;
  const SweepShape sweep{items, 32, 16 / bytes, 4, 32};
  return {.direct = sweep,
          .transposed = sweep,
          .mirrored = sweep,
          .update = sweep,
          .team = {items, items, 32, 4096},
          .solve = solve_by_launches(device, bytes)};
}

Level2Tuning for_waiting_groups(Index bytes, bool is_complex) {
  const Index rows = bytes == 16 ? 2 : 4, slices = bytes == 16 ? 8 : 16;
  return {
      .direct = bytes == 4 ? SweepShape{256, 32, 8, 4, 12} : SweepShape{256, 64, rows, 4, 32},
      .transposed = bytes == 4 ? SweepShape{128, 64, 8, 4, 48} : SweepShape{256, 128, rows, 4, 32},
      .mirrored = bytes == 4   ? SweepShape{256, 64, 4, 8, 24}
                  : bytes == 8 ? SweepShape{128, 16, 4, 4, 4}
                               : SweepShape{128, 32, 2, 4, 16},
      .update = {128, 128, 32 / bytes, 4, 96},
      .team = {256, 256, 64, 1 << 17},
      .solve = {64, 256 / slices, slices, is_complex ? 4 : 8, std::numeric_limits<Index>::max(),
                true}};
}

}  // namespace

Level2Tuning level2_tuning(const Device& device, Precision precision) {
  const Index bytes = bytes_of(precision);
  if (device.runs_cpu_kernels()) return for_cpu(device, bytes);
  if (!device.profile.keeps_groups_running) return for_any_gpu(device, bytes);
  return for_waiting_groups(bytes, is_complex_precision(precision));
}

}  // namespace tephra
