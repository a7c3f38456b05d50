#pragma once

#include "control/device.hpp"

namespace tephra {

struct Level2Tuning {
  Index group_items;
};

Level2Tuning level2_tuning(const Device& device, Precision precision);

}  // namespace tephra
