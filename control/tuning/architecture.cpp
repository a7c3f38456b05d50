#include "control/tuning/architecture.hpp"

#include "control/error.hpp"

namespace tephra {

std::vector<Tuning> default_tunings(const Device& device) {
  std::vector<Tuning> tunings;
  for (const Precision precision :
       {Precision::s, Precision::d, Precision::c, Precision::z, Precision::h}) {
    tunings.emplace_back(device, precision);
    for (const Preset& preset : device.profile.architecture.presets) {
      if (preset.precisions.find(letter_of(precision)) == std::string_view::npos) continue;
      const Setting* const setting = find_setting(device.family, preset.setting);
      try {
        apply_choice(device, {setting, precision, preset.values}, tunings);
      } catch (const Error&) {
        continue;  // a small model, which the general default fits
      }
    }
  }
  return tunings;
}

}  // namespace tephra
