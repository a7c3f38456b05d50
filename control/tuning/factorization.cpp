#include "control/tuning/factorization.hpp"

namespace tephra {

std::vector<Range> PanelWidths::panels(Index n) const {
  std::vector<Range> ranges;
  for (Index begin = 0; begin < n; begin = ranges.back().end) {
    const Index width = std::min(round_up(ceil_div(n - begin, share), least), most);
    ranges.push_back({begin, std::min(n, begin + width)});
  }
  return ranges;
}

FactorizationTuning factorization_tuning(const Device& device, Precision precision) {
  if (device.runs_cpu_kernels()) {
    return {.potf2_side = 1, .potf2_per_item = 48, .widths = {384, 384, 1}, .look_ahead_units = 0};
  }
  return {.potf2_side = device.max_group_items < 256 ? 8 : 16,
          .potf2_per_item = precision == Precision::z ? 4 : 8,
          .widths = {128, device.compute_units >= 64 ? 1024 : 256, 16},
          .look_ahead_units = device.compute_units / 20};
}

}  // namespace tephra
