// What the entry points for eigenvalues and singular values share.
#pragma once

#include "control/tuning/condense.hpp"
#include "interface_opencl/batch_args.hpp"

namespace tephra {

/// The answer to a workspace query. Callers convert it to an int, so it stays below the largest
/// float that fits one. Any length is accepted.
constexpr Index suggested_length(Index length) { return std::min<Index>(length, 0x7fffff80); }

}  // namespace tephra
