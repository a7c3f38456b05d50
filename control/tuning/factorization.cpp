#include "control/tuning/factorization.hpp"

namespace tephra {

FactorizationTuning factorization_tuning(const Device& device, Precision precision) {
  if (device.runs_cpu_kernels()) {
    return {.potf2_side = 1, .potf2_per_item = 48, .potrf_panel = 384, .look_ahead_units = 0};
  }
  return {.potf2_side = device.max_group_items < 256 ? 8 : 16,
          .potf2_per_item = precision == Precision::z ? 4 : 8,
          .potrf_panel = device.compute_units >= 64 ? 512 : 256,
          .look_ahead_units = device.compute_units / 32};
}

}  // namespace tephra
