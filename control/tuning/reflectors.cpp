#include "control/tuning/reflectors.hpp"

namespace tephra {
namespace {

bool is_large_gpu(const Device& device) {
  return !device.runs_cpu_kernels() && device.compute_units >= 64 && device.max_group_items >= 256;
}

}  // namespace

ReflectorTuning reflector_tuning(const Device& device) {
  if (is_large_gpu(device))
    return {.least_block = 256, .most_block = 512, .block_share = 24, .map_items = 128};
  return {.least_block = 48,
          .most_block = 192,
          .block_share = 12,
          .map_items = std::min<Index>(64, device.max_group_items)};
}

PivotedQrTuning pivoted_qr_tuning(const Device& device) {
  const Index units = device.compute_units;
  if (device.runs_cpu_kernels())
    return {
        .panel = 24, .items = 1, .least_rows = 256, .most_groups = units, .trapezoid_block = 48};
  const Index items = is_large_gpu(device) ? 256 : 64;
  return {.panel = 32,
          .items = items,
          .least_rows = items,
          .most_groups = 4 * units,
          .trapezoid_block = is_large_gpu(device) ? 256 : 48};
}

}  // namespace tephra
