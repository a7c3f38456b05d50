#pragma once

#include "control/environment.hpp"

namespace tephra {

/// Whether TEPHRA_NARROW asks for the engines for narrow types even where they are slower. Throws
/// for a bad value.
inline bool forces_narrow_engines() {
  const std::string setting = keyword_setting("TEPHRA_NARROW");
  if (setting.empty() || setting == "always") return !setting.empty();
  refuse_setting("TEPHRA_NARROW", "use always, or leave it unset");
}

}  // namespace tephra
