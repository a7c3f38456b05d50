#include "control/tuning/level2.hpp"

#include <algorithm>

namespace tephra {

Level2Tuning level2_tuning(const Device& device, Precision /*precision*/) {
  return {.group_items = std::min<Index>(256, device.max_group_items)};
}

}  // namespace tephra
