#pragma once

#include "control/device.hpp"

namespace tephra {

struct AuxiliaryTuning {
  Index group_items;
};

AuxiliaryTuning auxiliary_tuning(const Device& device, Precision precision);

}  // namespace tephra
