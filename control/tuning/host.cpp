#include "control/tuning/host.hpp"

#include <sched.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <thread>

#include "control/environment.hpp"

namespace tephra {
namespace {

constexpr Index kib = 1024, mib = 1024 * kib;

Index usable_cores() {
  static const Index cores = []() -> Index {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return std::max(1U, std::thread::hardware_concurrency());
  }();
  return cores;
}

Index host_blas_threads() {
  for (const char* variable : {"OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS"}) {
    const Index wanted = std::strtol(environment(variable).c_str(), nullptr, 10);
    if (wanted > 0) return std::min(wanted, usable_cores());
  }
  return usable_cores();
}

/// On both sides, panels hold a factorization back, and memory a reduction to condensed form.
double efficiency_of(Library library) {
  return library == Library::blas ? 1 : library == Library::lapack ? 0.5 : 0.1;
}

}  // namespace

StagingTuning staging_tuning(const Device& device) {
  // A CPU that runs the GPU kernels is testing them, so it stages too, in many small chunks.
  if (device.is_cpu() && !device.runs_cpu_kernels()) {
    return {.least_bytes = 256 * kib,
            .chunk_bytes = 64 * kib,
            .slots = 3,
            .pieces = 3,
            .most_threads = 3,
            .bytes_per_thread = 512 * kib};
  }
  return {.least_bytes = device.shares_host_memory ? std::numeric_limits<Index>::max() : 8 * mib,
          .chunk_bytes = 8 * mib,
          .slots = 4,
          .pieces = 16,
          .most_threads = std::clamp<Index>(usable_cores() * 3 / 4, 1, 12),
          .bytes_per_thread = 4 * mib};
}

StreamTuning stream_tuning(const Device& device) {
  return {.panel_share = 10,
          .widest_panel = device.runs_cpu_kernels() ? 384 : 1024,
          .threads = std::min<Index>(usable_cores(), 16)};
}

double host_rate(Precision precision, Library library) {
  const double core_rate = is_double_precision(precision) ? 40e9 : 80e9;
  return efficiency_of(library) * core_rate * static_cast<double>(host_blas_threads());
}

OffloadTuning offload_tuning(const Device& device, Precision precision, Library library) {
  const bool is_fp64 = is_double_precision(precision);
  const Rates& rates = device.profile.rates;
  const double unit_clocks = 1e6 * static_cast<double>(device.compute_units * device.clock_mhz);
  const double efficiency = efficiency_of(library);
  return {.host_rate = host_rate(precision, library),
          .device_rate =
              efficiency * 0.7 * unit_clocks * rates.unit_flops / (is_fp64 ? rates.fp64_cost : 1),
          .transfer_rate = rates.transfer,
          .latency = library == Library::blas     ? 2e-4
                     : library == Library::lapack ? 2e-3
                                                  : 1e-2};
}

}  // namespace tephra
