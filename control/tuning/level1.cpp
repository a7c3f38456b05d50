#include "control/tuning/level1.hpp"

#include <algorithm>

namespace tephra {

Level1Tuning level1_tuning(const Device& device, Precision /*precision*/) {
  return {.group_items = std::min<Index>(256, device.max_group_items)};
}

}  // namespace tephra
