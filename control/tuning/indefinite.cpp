#include "control/tuning/indefinite.hpp"

#include <algorithm>

namespace tephra {

IndefiniteTuning indefinite_tuning(const Device& device, Precision precision) {
  const bool is_wide = precision == Precision::z;
  if (device.runs_cpu_kernels()) {
    return {.panel = {.columns = 48, .depth = 1, .items = 1, .rows = 16, .groups = 1},
            .unpivoted_side = 1,
            .unpivoted_order = 48,
            .unpivoted_panel = 192,
            .solve_block = 96,
            .group_items = std::min<Index>(64, device.max_group_items)};
  }
  if (device.runs_groups_together()) {
    return {.panel = {.columns = 64,
                      .depth = is_wide ? 16 : 32,
                      .items = 128,
                      .rows = 1,
                      .groups = device.compute_units},
            .unpivoted_side = 16,
            .unpivoted_order = is_wide ? 32 : 64,
            .unpivoted_panel = 512,
            .solve_block = 256,
            .group_items = 256};
  }
  const bool is_small = device.max_group_items < 256 || device.local_memory_bytes < 32768;
  const Index items = is_small ? 64 : 256;
  return {.panel = {.columns = 32, .depth = 8, .items = items, .rows = 1, .groups = 1},
          .unpivoted_side = is_small ? 8 : 16,
          .unpivoted_order = is_small && is_wide ? 16 : 32,
          .unpivoted_panel = 128,
          .solve_block = 128,
          .group_items = items};
}

}  // namespace tephra
