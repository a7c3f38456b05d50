#include "control/tuning/auxiliary.hpp"

#include <algorithm>

namespace tephra {

AuxiliaryTuning auxiliary_tuning(const Device& device, Precision /*precision*/) {
  return {.group_items = std::min<Index>(256, device.max_group_items)};
}

}  // namespace tephra
