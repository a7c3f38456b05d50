#include "control/tuning/schur.hpp"

#include <algorithm>
#include <limits>

#include "control/environment.hpp"

namespace tephra {

std::optional<IterationSizes> hseqr_setting() {
  constexpr const char* advice =
      "give the largest order for the host, a window from 2 to 4096, from 1 to half as many "
      "bulges, and the most in a chain, such as 128,64,32,8";
  const auto numbers = numbers_setting("TEPHRA_HSEQR", 4, advice);
  if (numbers.empty()) return {};
  const IterationSizes sizes{numbers[0], numbers[1], numbers[2], numbers[3]};
  if (sizes.window > 4096 || sizes.bulges < 1 || sizes.bulges > sizes.window / 2 ||
      sizes.chain_bulges < 1)
    refuse_setting("TEPHRA_HSEQR", advice);
  return sizes;
}

TileShape tile_shape(const Device& device, Precision precision, Index tiles, Index most) {
  constexpr Index unit = 16, other_bytes = 2048;
  const auto fits = [&](Index order) {
    return tiles * order * (order + 1) * bytes_of(precision) + other_bytes <=
           device.local_memory_bytes;
  };
  Index order = most;
  while (order > unit && !fits(order)) order -= unit;
  return {device.runs_cpu_kernels() ? 1 : device.max_group_items < 256 ? 8 : 16, order};
}

SchurTuning schur_tuning(const Device& device, Precision precision, Index order) {
  // For each eigenvalue, the host's time grows with the square of the window, and the device's
  // with the order over the window.
  const Index window = order < 3000 ? 48 : 64;
  // On a CPU, LAPACK has the same cores and none of the launches.
  const Index host_order = device.runs_cpu_kernels() ? std::numeric_limits<Index>::max() : 128;
  SchurTuning sizes{
      hseqr_setting().value_or(IterationSizes{host_order, window, window / 2, window}),
      tile_shape(device, precision, 2, 48)};
  // A bulge takes three rows. A chain that fills half of its tile moves the most bulges furthest.
  sizes.chain_bulges = std::min(sizes.chain_bulges, sizes.tile.order / 6);
  return sizes;
}

}  // namespace tephra
