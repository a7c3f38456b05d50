// When the drivers for eigenvalues and singular values reduce in two stages, and with which sizes.
#pragma once

#include "control/device/device.hpp"

namespace tephra {

struct TwoStageSizes {
  Index least_order;
  /// The diagonals beside the main one that the first stage leaves.
  Index band;
  /// The columns whose reflectors update the rest of the matrix together.
  Index block;
  /// The sweeps whose reflectors meet the vectors together, as matrices of twice this order. This
  /// and `block` are multiples of `band`.
  Index sweeps;
};

/// TEPHRA_TWO_STAGE, if it is set. Throws for a bad value.
std::optional<TwoStageSizes> two_stage_setting();

struct Reduced {
  Index order, vectors;  ///< so many are wanted
  bool is_svd;
};

/// Nothing if one stage is faster.
std::optional<TwoStageSizes> two_stage_sizes(const Device& device, Precision precision,
                                             Reduced problem);

}  // namespace tephra
