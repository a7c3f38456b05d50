#include "control/tuning/lu.hpp"

namespace tephra {

LuTuning lu_tuning(const Device& device, Precision precision) {
  const bool is_complex = is_complex_precision(precision);
  if (device.runs_cpu_kernels()) {
    return {.leaf_width = 16,
            .few_items = 1,
            .shared_items = 1,
            .most_items = 1,
            .widths = {192, 192, 1},
            .hidden_elements = 300'000 * (device.compute_units - 1),
            .look_ahead_units = 0};
  }
  const StripTuning strips = strip_tuning(device, precision, 16);
  if (!device.runs_groups_together()) {
    const Index items = device.max_group_items < 256 ? 64 : 256;
    const Index width = device.compute_units >= 64 ? 512 : 256;
    return {.leaf_width = 16,
            .few_items = 64,
            .shared_items = items,
            .most_items = items,
            .widths = {width, width, 1},
            .hidden_elements = Index{1} << 40,
            .look_ahead_units = device.compute_units / 8,
            .strips = strips};
  }
  return {.leaf_width = precision == Precision::z ? 16 : 32,
          .few_items = 128,
          .shared_items = 256,
          .most_items = 512,
          .widths = {256, is_complex ? 512 : 2048, 14},
          .hidden_elements = is_complex ? 25'000'000 : 60'000'000,
          .look_ahead_units = 0,
          .strips = strips};
}

}  // namespace tephra
