#include "control/tuning/conquer.hpp"

#include <algorithm>

namespace tephra {

ConquerTuning conquer_tuning(const Device& device) {
  if (device.runs_cpu_kernels()) {
    return {.leaf_order = 32,
            .items = 1,
            .large_items = 1,
            .secular_items = 1,
            .tile_rows = 256,
            .tile_cols = 4};
  }
  const Index items = std::min<Index>(256, device.max_group_items);
  return {.leaf_order = 128,
          .items = items,
          .large_items =
              device.profile.fits_any_kernel ? std::min<Index>(512, device.max_group_items) : items,
          .secular_items = std::min<Index>(32, items),
          .tile_rows = items,
          .tile_cols = 8};
}

}  // namespace tephra
