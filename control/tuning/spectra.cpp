#include "control/tuning/spectra.hpp"

namespace tephra {
namespace {

std::vector<JacobiShape> jacobi_shapes(const Device& device, Index bytes) {
  if (!device.profile.has_ample_registers) {
    const bool is_small = device.has_small_groups();
    return {{is_small ? 64 : 256, 64 / bytes}};
  }
  // Two row counts, so that no order wastes most of an item's rows or of a group's items.
  if (bytes == 4) return {{128, 4}, {128, 16}, {128, 24}, {256, 32}, {512, 16}};
  if (bytes == 8) return {{128, 4}, {128, 12}, {128, 16}, {256, 12}, {256, 16}};
  return {{128, 4}, {128, 8}, {128, 12}, {128, 16}, {256, 8}};
}

}  // namespace

SpectraTuning spectra_tuning(const Device& device, Precision precision) {
  if (device.runs_cpu_kernels()) {
    return {.jacobi_shapes = {},
            .rotation_rows = 0,
            .sweep_items = 1,
            .sweep_lanes = 1,
            .items = 1,
            .hegst_order = 48,
            .trevc_rows = 32,
            .tall_percent = 160};
  }
  const bool is_large = device.compute_units >= 64;
  auto shapes = jacobi_shapes(device, bytes_of(precision));
  std::erase_if(shapes, [&](JacobiShape shape) { return shape.items > device.max_group_items; });
  return {.jacobi_shapes = shapes,
          .jacobi_order = 64,
          .rotation_rows = is_complex_precision(precision) ? 5 : 10,
          .sweep_items = device.max_group_items < 256 ? 64 : 256,
          .sweep_lanes = 8,
          .items = 64,
          .hegst_order = is_large ? 2048 : 96,
          .trevc_rows = 32,
          .tall_percent = is_large ? 130 : 160};
}

}  // namespace tephra
