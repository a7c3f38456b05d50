#pragma once

#include "control/scalar.hpp"

namespace tephra {

/// How an update shares the device with the next panel.
struct LookAhead {
  Index cols = 0;         ///< that are updated beside it
  Index spare_units = 0;  ///< that those leave to it
};

}  // namespace tephra
