#include "control/tuning/lu.hpp"

namespace tephra {

LuTuning lu_tuning(const Device& device, Precision precision) {
  const bool is_complex = precision == Precision::c || precision == Precision::z;
  if (device.runs_cpu_kernels()) {
    return {.leaf_width = 16,
            .few_items = 1,
            .lone_items = 1,
            .shared_items = 1,
            .widths = {192, 192, 1},
            .hidden_elements = 300'000 * (device.compute_units - 1),
            .look_ahead_units = 0};
  }
  if (device.nvidia_capability == 0) {
    const Index items = device.max_group_items < 256 ? 64 : 256;
    return {.leaf_width = 16,
            .few_items = 64,
            .lone_items = items,
            .shared_items = items,
            .widths = {128, 256, 16},
            .hidden_elements = Index{1} << 40,
            .look_ahead_units = device.compute_units / 8};
  }
  return {.leaf_width = precision == Precision::z ? 16 : 32,
          .few_items = 128,
          .lone_items = 512,
          .shared_items = 512,
          .widths = {256, 512, 24},
          .hidden_elements = is_complex ? 12'000'000 : 40'000'000,
          .look_ahead_units = device.compute_units / 16};
}

}  // namespace tephra
