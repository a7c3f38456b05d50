// The sizes that a device gets without a tuning file: the general defaults, and its presets.
#pragma once

#include "control/tuning/settings.hpp"

namespace tephra {

/// One for each Precision.
std::vector<Tuning> default_tunings(const Device& device);

}  // namespace tephra
