#pragma once

#include "control/device.hpp"

namespace tephra {

struct Level1Tuning {
  Index group_items;
};

Level1Tuning level1_tuning(const Device& device, Precision precision);

}  // namespace tephra
