#include "control/summary.hpp"

#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "control/device/default_context.hpp"
#include "control/device/device_choice.hpp"
#include "control/device/probes.hpp"
#include "control/environment.hpp"
#include "control/programs/binary_cache.hpp"
#include "control/tuning/file.hpp"
#include "control/tuning/narrow.hpp"
#include "control/tuning/schur.hpp"
#include "control/tuning/two_stage.hpp"

namespace tephra {
namespace {

std::string describe(const Device& device) {
  return text(device.name, " (", device.kind(), ", ", device.compute_units, " compute units, ",
              device.memory_bytes >> 20, " MiB, ", device.has_fp64 ? "fp64" : "no fp64", "; ",
              device.platform_name, ", driver ", device.driver_version, ")");
}

void print_settings(bool hides_paths) {
  for (const char* variable :
       {"TEPHRA_DEVICE", "TEPHRA_KERNELS", "TEPHRA_VENDOR", "TEPHRA_PROFILE", "TEPHRA_TUNING",
        "TEPHRA_HSEQR", "TEPHRA_TWO_STAGE", "TEPHRA_MATH", "TEPHRA_NARROW", "TEPHRA_MEMORY_LIMIT",
        "TEPHRA_TRACE", "TEPHRA_PRECOMPILED", "MAGMA_NUM_GPUS", "TEPHRA_OFFLOAD_FORCE",
        "TEPHRA_OFFLOAD_REPORT", "TEPHRA_LIBRARY"}) {
    const std::string_view name = variable;
    const bool is_path = name == "TEPHRA_TUNING" || name == "TEPHRA_TRACE" ||
                         name == "TEPHRA_PRECOMPILED" || name == "TEPHRA_LIBRARY";
    if (const std::string value = trimmed(environment(variable)); !value.empty())
      std::printf("%% setting: %s=%s\n", variable, is_path && hides_paths ? "..." : value.c_str());
  }
}

bool can_be_written(const std::filesystem::path& file) {
  if (access(file.c_str(), F_OK) == 0)
    return !is_directory(file) && access(file.c_str(), W_OK) == 0;
  return access((absolute(file).parent_path() / ".").c_str(), W_OK) == 0;
}

/// Those that the choice of a device does not read.
void check_settings() {
  requested_gpus();
  offload_force_setting();
  hseqr_setting();
  two_stage_setting();
  forces_narrow_engines();
  emulation_setting();
  if (const size_t limit = memory_limit()) std::printf("%% memory limit: %zu bytes\n", limit);
  if (const std::string trace = path_setting("TEPHRA_TRACE");
      !trace.empty() && !can_be_written(trace))
    refuse_setting("TEPHRA_TRACE", "use a file that can be written");
}

}  // namespace

void print_summary(const SummaryOptions& options) {
  std::printf("%% Tephra %s, with the interface of clMAGMA %d.%d.%d and %zu-bit integers\n",
              TEPHRA_VERSION, MAGMA_VERSION_MAJOR, MAGMA_VERSION_MINOR, MAGMA_VERSION_MICRO,
              8 * sizeof(magma_int_t));
  print_settings(options.hides_paths);
  const auto devices = all_devices();
  for (size_t i = 0; i < devices.size(); ++i)
    std::printf("%% device %zu: %s\n", i, describe(devices[i]).c_str());
  std::fflush(stdout);  // ahead of an error about a setting

  check_settings();
  const auto context = find_default_context();
  const DeviceChoice choice = context
                                  ? DeviceChoice{{Device(context->devices.at(0))}, context->reason}
                                  : choose_devices(devices);
  std::printf("%% chosen: %s, because %s\n", choice.devices[0].name.c_str(), choice.reason.c_str());
  const Device chosen = probed(choice.devices[0]);
  std::printf("%% kernel family: %s%s\n", name_of(chosen.family),
              keyword_setting("TEPHRA_KERNELS").empty() ? "" : ", as TEPHRA_KERNELS asks");
  const Architecture& kind = chosen.profile.architecture;
  std::printf("%% default sizes: for %s, %s\n", kind.name,
              kind.is_measured ? "measured" : "unmeasured; tephra-tune may find better ones");
  for (const std::string& line : describe(chosen.profile)) std::printf("%% %s\n", line.c_str());
  const LoadedTuning tuning = load_tuning(chosen);
  if (options.print_verdicts) options.print_verdicts(chosen, tuning.tunings);
  const auto shown = [&](const std::string& place) -> const char* {
    if (place.empty()) return "none";
    return !options.hides_paths ? place.c_str() : place.starts_with("none, ") ? "none" : "in use";
  };
  std::printf("%% tuning file: %s\n", shown(tuning.source));
  std::printf("%% kernel cache: %s\n", shown(binary_cache_directory()));
  if (const std::string folder = precompiled_directory(); !folder.empty())
    std::printf("%% precompiled kernels: %s\n", shown(folder));
  std::fflush(stdout);
  if (tuning.is_bad_setting) refuse_setting("TEPHRA_TUNING", "use a valid tuning file, or none");
}

}  // namespace tephra
