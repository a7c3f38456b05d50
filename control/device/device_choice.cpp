#include "control/device/device_choice.hpp"

#include <algorithm>
#include <sstream>
#include <string_view>
#include <tuple>

#include "control/environment.hpp"
#include "control/opencl.hpp"
#include "control/queue/lifetime.hpp"

namespace tephra {
namespace {

/// A driver that stops at OpenCL 1.1 lacks functions that the library calls.
bool is_usable(cl_device_id device) {
  return query<cl_bool>(clGetDeviceInfo, device, CL_DEVICE_AVAILABLE) != CL_FALSE &&
         query<cl_bool>(clGetDeviceInfo, device, CL_DEVICE_COMPILER_AVAILABLE) != CL_FALSE &&
         query_text(clGetDeviceInfo, device, CL_DEVICE_VERSION) >= "OpenCL 1.2";
}

/// A GPU before anything else, then double precision, then a card before a built-in, then size.
auto merit(const Device& device) {
  return std::tuple((device.type & CL_DEVICE_TYPE_GPU) != 0, device.has_fp64,
                    !device.shares_host_memory, device.compute_units * device.clock_mhz);
}

/// In lower case, with single spaces. Some drivers pad their devices' names.
std::string squeezed(const std::string& name) {
  std::istringstream words(lower_case(name));
  std::string result;
  for (std::string word; words >> word;) result += (result.empty() ? "" : " ") + word;
  return result;
}

std::vector<Device> matching(const std::vector<Device>& devices, const std::string& wanted) {
  // A number that is no device's index, such as 4090, is part of a name.
  for (size_t i = 0; i < devices.size(); ++i) {
    if (wanted == std::to_string(i)) return {devices[i]};
  }
  const bool is_index =
      wanted.size() < 3 && wanted.find_first_not_of("0123456789") == std::string::npos;
  const bool is_kind = wanted == "gpu" || wanted == "cpu" || wanted == "accelerator";
  std::vector<Device> found;
  if (is_index) return found;
  for (const Device& device : devices) {
    const std::string names = squeezed(device.name) + '\n' + squeezed(device.platform_name);
    if (is_kind ? wanted == device.kind() : names.find(wanted) != std::string::npos) {
      found.push_back(device);
    }
  }
  return found;
}

}  // namespace

std::vector<Device> all_devices() {
  require_live_driver();
  // The loader and the drivers report "none" as a failure.
  cl_uint count = 0;
  if (clGetPlatformIDs(0, nullptr, &count) != CL_SUCCESS || count == 0) return {};
  std::vector<cl_platform_id> platforms(count);
  check(clGetPlatformIDs(count, platforms.data(), nullptr), "clGetPlatformIDs");

  std::vector<Device> devices;
  for (cl_platform_id platform : platforms) {
    if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count) != CL_SUCCESS) continue;
    std::vector<cl_device_id> ids(count);
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, ids.data(), nullptr),
          "clGetDeviceIDs");
    for (cl_device_id id : ids) {
      // Some loaders list a driver twice if two settings name it.
      const bool is_new = std::ranges::find(devices, id, &Device::id) == devices.end();
      if (is_new && is_usable(id)) devices.emplace_back(id);
    }
  }
  return devices;
}

DeviceChoice choose_devices(std::vector<Device> devices) {
  if (devices.empty()) {
    throw Error(MAGMA_ERR_NOT_FOUND,
                "no OpenCL device of version 1.2 or later; install your GPU vendor's OpenCL "
                "driver, or PoCL to run on the CPU (apt install pocl-opencl-icd, or for the Python "
                "package pip install 'tephra[cpu]')");
  }
  const std::string wanted = trimmed(environment("TEPHRA_DEVICE"));
  if (!wanted.empty()) devices = matching(devices, squeezed(wanted));
  if (devices.empty()) {
    throw Error(MAGMA_ERR_NOT_FOUND,
                text("TEPHRA_DEVICE is '", wanted,
                     "', which is no device's kind, index or name; tephra-info lists them"));
  }
  std::stable_sort(devices.begin(), devices.end(),
                   [](const Device& a, const Device& b) { return merit(a) > merit(b); });
  const Device best = devices.front();
  std::erase_if(devices, [&](const Device& other) {
    return other.platform != best.platform || std::string_view(other.kind()) != best.kind() ||
           other.has_fp64 != best.has_fp64;
  });

  if (!wanted.empty()) return {devices, text("it is the best match for TEPHRA_DEVICE=", wanted)};
  const bool is_gpu = (best.type & CL_DEVICE_TYPE_GPU) != 0;
  return {devices, is_gpu ? "it is the best GPU" : "no OpenCL platform offers a GPU"};
}

}  // namespace tephra
