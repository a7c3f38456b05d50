#include "kernels/launch.hpp"

#include "kernels/source.hpp"

namespace tephra::kernels {
namespace {

/// OpenCL states no limit, but Mesa's drivers fail near 65536 groups.
Index max_groups(const Device& device) {
  return device.nvidia_capability > 0 || device.runs_cpu_kernels() ? (Index{1} << 31) - 1 : 65000;
}

}  // namespace

Launch::Launch(Queue& q, const KernelSpec& spec)
    : q_(q), kernel_(q.target().programs.kernel(spec, source_of)), lock_(kernel_.mutex) {}

void Launch::add_bytes(const void* value, size_t size) {
  check(clSetKernelArg(kernel_.handle.get(), next_argument_++, size, value), "clSetKernelArg");
}

void Launch::enqueue(Grid grid) {
  const Index limit = max_groups(q_.device());
  for (Index first = 0; first < grid.groups; first += limit) {
    const auto local = static_cast<size_t>(grid.items);
    const size_t offset = static_cast<size_t>(first)* local;
    const size_t global = static_cast<size_t>(std::min(limit, grid.groups - first))* local;
    check(clEnqueueNDRangeKernel(q_.handle(), kernel_.handle.get(), 1, &offset, & global, & local,
                                 0, nullptr, nullptr),
          "clEnqueueNDRangeKernel");
  }
}

}  // namespace tephra::kernels
