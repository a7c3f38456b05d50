// What the kernels that walk along a band share. Each step needs the last one, so they keep the
// steps' operands in local memory, and gain their parallelism from a batch.
#pragma once

#include <bit>

#include "kernels/launch.hpp"

namespace tephra::kernels {

inline Index power_at_most(Index x) {
  return static_cast<Index>(std::bit_floor(static_cast<size_t>(x)));
}

struct BandGroup {
  Index items;    ///< a power of two
  Index room;     ///< the elements in its local memory
  Index turns;    ///< about how many an item's loops may make in one launch
  Index filling;  ///< so many groups fill the device, and only more tasks have to share a group
};

template <Scalar T>
BandGroup band_group(const Queue& q) {
  // Four or five groups of this size fit on a large GPU's compute unit. Drivers keep a little.
  constexpr Index most_bytes = 48 << 10, kept_bytes = 1 << 10;
  // A long system takes several launches, since a display's watchdog ends a long one. The lower
  // figure is a quarter of what a driver that cuts loops short allows.
  constexpr Index turns = 1 << 18, cut_turns = 1 << 14;
  const Device& device = q.device();
  const Index gpu_items = device.max_group_items < 256 ? least_gpu_group_items : 256;
  return {.items = device.runs_cpu_kernels() ? 1 : gpu_items,
          .room = (std::min(most_bytes, device.local_memory_bytes) - kept_bytes) / Index{sizeof(T)},
          .turns = device.profile.faults.cuts_long_loops ? cut_turns : turns,
          .filling = 2 * device.compute_units};
}

}  // namespace tephra::kernels
