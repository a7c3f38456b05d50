#include "control/tuning/two_stage.hpp"

#include <algorithm>
#include <limits>

#include "control/environment.hpp"

namespace tephra {
namespace {

/// Two stages read the matrix far less often, but take more launches, and three times the flops
/// for each vector.
TwoStageSizes default_sizes(const Device& device, Precision precision, Reduced problem) {
  constexpr Index never = std::numeric_limits<Index>::max();
  const bool wants_few = 8 * problem.vectors <= problem.order;
  if (device.is_cpu()) {
    // One stage is as fast while the matrix stays in the cache.
    const Index least = (wants_few ? 2000 : 3000) * (precision == Precision::s ? 3 : 2) / 2;
    return {device.runs_cpu_kernels() ? least : never, 32, 128, 128};
  }

  const bool has_flops = !is_double_precision(precision) || device.profile.rates.fp64_cost <= 2;
  const Index band = device.profile.has_ample_registers || bytes_of(precision) < 16 ? 32 : 16;
  if (!wants_few && !has_flops) return {never, band, 512, 128};
  if (!device.runs_groups_together()) return {wants_few ? 7000 : 10000, band, 512, 128};
  // One stage of an SVD reads four times as much.
  const Index least = problem.is_svd ? (wants_few ? 3000 : 4200) : (wants_few ? 5600 : 7000);
  const bool is_later = precision == Precision::s || (precision == Precision::c && !problem.is_svd);
  return {is_later ? least * 7 / 5 : least, band, 512, 128};
}

}  // namespace

std::optional<TwoStageSizes> two_stage_setting() {
  constexpr const char* advice =
      "give the least order for two stages, a band from 2 to 64, and the columns of a block and "
      "the sweeps of a tile from 1 to 4096, such as 7000,32,512,128";
  const auto numbers = numbers_setting("TEPHRA_TWO_STAGE", 4, advice);
  if (numbers.empty()) return {};
  const TwoStageSizes sizes{numbers[0], numbers[1], numbers[2], numbers[3]};
  if (sizes.band < 2 || sizes.band > 64 || std::min(sizes.block, sizes.sweeps) < 1 ||
      std::max(sizes.block, sizes.sweeps) > 4096)
    refuse_setting("TEPHRA_TWO_STAGE", advice);
  return sizes;
}

std::optional<TwoStageSizes> two_stage_sizes(const Device& device, Precision precision,
                                             Reduced problem) {
  TwoStageSizes sizes = two_stage_setting().value_or(default_sizes(device, precision, problem));
  if (problem.order < std::max<Index>(2, sizes.least_order)) return {};
  // A group of the chase has an item for each column of two blocks, which lie in local memory.
  const auto fits = [&](Index band) {
    return 2 * band * (band + 3) * bytes_of(precision) <= device.local_memory_bytes &&
           (device.runs_cpu_kernels() || 2 * band <= device.max_group_items);
  };
  while (sizes.band > 3 && !fits(sizes.band)) sizes.band /= 2;
  sizes.block = round_up(sizes.block, sizes.band);
  sizes.sweeps = round_up(sizes.sweeps, sizes.band);
  return sizes;
}

}  // namespace tephra
