// The launchers' side of packet.cl.
#pragma once

#include "kernels/launch.hpp"

namespace tephra::kernels {

/// How a vector is dealt out to groups.
struct Deal {
  Defines macros;
  Grid grid;
  Index tiles;  ///< of each group
};

/// There is always a group, even for an empty vector.
template <Scalar T>
Deal deal_out(const Queue& q, VectorShape Level1Tuning::*which, Index size) {
  const Level1Tuning& tuning = q.tuning<T>().level1;
  const VectorShape& shape = tuning.*which;
  const Index tile = shape.items * shape.packets * tuning.packet_bytes / Index{sizeof(T)};
  const Index all_tiles = std::max<Index>(1, ceil_div(size, tile));
  const Index tiles = std::max(shape.least_tiles, ceil_div(all_tiles, shape.most_groups));
  return {defines<T>({{"ITEMS", shape.items},
                      {"PACKETS", shape.packets},
                      {"PACKET_REALS", tuning.packet_bytes / Index{sizeof(Real<T>)}},
                      {"PACKET_ALIGNMENT", tuning.packet_alignment}}),
          {ceil_div(all_tiles, tiles), shape.items},
          tiles};
}

}  // namespace tephra::kernels
