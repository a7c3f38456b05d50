#include "control/tuning/auxiliary.hpp"

#include <algorithm>

namespace tephra {
namespace {

AuxiliaryTuning for_cpu(const Device& device, Index bytes) {
  return {.group_items = std::min<Index>(64, device.max_group_items),
          .elementwise = {1, 131072 / bytes},
          .transpose = {bytes > 8 ? 64 : 128, 1, 1},
          .reduction = {1, 8192},
          .reduction_groups = 16 * device.compute_units + 1,
          .lone_group_tiles = 4,
          .line_sums = {512, 1, 1},
          .swaps = {1, 1},
          .swap_row_length = 4096 / bytes,
          .swap_chunk = 4};
}

/// Fits 64 items and 16 KB of local memory.
AuxiliaryTuning for_small_gpu(const Device& device) {
  return {.group_items = std::min<Index>(256, device.max_group_items),
          .elementwise = {64, 4},
          .transpose = {16, 64, 16},
          .reduction = {64, 4},
          .reduction_groups = 16 * device.compute_units + 1,
          .lone_group_tiles = 4,
          .line_sums = {64, 64, 8},
          .swaps = {64, 4},
          .swap_row_length = 16,
          .swap_chunk = 64};
}

AuxiliaryTuning for_gpu(const Device& device, Index bytes) {
  const SquareTile transpose = bytes <= 4   ? SquareTile{64, 256, 64}
                               : bytes == 8 ? SquareTile{32, 128, 32}
                                            : SquareTile{32, 256, 32};
  const bool has_large_groups = device.profile.has_ample_registers && device.max_group_items >= 512;
  const Index per_item = bytes > 8 ? 4 : 8;
  return {.group_items = 256,
          .elementwise = {256, 64 / bytes},
          .transpose = transpose,
          .reduction = {256, 64 / bytes},
          // An odd number gives each group its share of a triangle's empty tiles.
          .reduction_groups = 32 * device.compute_units + 1,
          .lone_group_tiles = 4,
          .line_sums = {128, 256, bytes <= 4 ? 32 : 16},
          .swaps = {256, per_item},
          .swap_row_length = bytes > 8 ? 16 : 32,
          .swap_chunk = 256,
          .long_swaps = has_large_groups ? std::optional(GroupShape{512, per_item}) : std::nullopt};
}

}  // namespace

AuxiliaryTuning auxiliary_tuning(const Device& device, Precision precision) {
  if (device.runs_cpu_kernels()) return for_cpu(device, bytes_of(precision));
  const bool is_small = device.max_group_items < 256 || device.local_memory_bytes < 40960;
  return is_small ? for_small_gpu(device) : for_gpu(device, bytes_of(precision));
}

}  // namespace tephra
