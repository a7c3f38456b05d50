#include "control/tuning/inverse.hpp"

#include <algorithm>

namespace tephra {

InverseTuning inverse_tuning(const Device& device) {
  if (device.runs_cpu_kernels()) return {.block = 192, .search_items = 1};
  return {.block = device.compute_units >= 64 ? 512 : 128,
          .search_items = std::min<Index>(256, device.max_group_items)};
}

}  // namespace tephra
