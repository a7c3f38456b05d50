#include "control/workspace.hpp"

#include <bit>

namespace tephra {
namespace {

/// Sizes grow in steps of an eighth, so that a series of growing requests allocates rarely.
size_t size_class(size_t bytes) {
  const size_t step = std::max<size_t>(4096, std::bit_floor(bytes) / 8);
  return std::max<size_t>(1, (bytes + step - 1) / step) * step;
}

}  // namespace

Owned<cl_mem> WorkspacePool::allocate(size_t bytes) try {
  auto buffer =
      create("clCreateBuffer", clCreateBuffer, context_, CL_MEM_READ_WRITE, bytes, nullptr);
  // NVIDIA's driver finds the memory, or fails to, only when a command first uses the buffer.
  const cl_uint zero = 0;
  check(clEnqueueFillBuffer(queue_, buffer.get(), &zero, sizeof zero, 0, sizeof zero, 0, nullptr,
                            nullptr),
        "clEnqueueFillBuffer");
  return buffer;
} catch (...) {
  rehearsed_.clear();  // the buffer that this one was to replace is gone
  throw;
}

WorkspacePool::Loan WorkspacePool::take(size_t bytes) {
  const std::lock_guard lock(mutex_);
  auto fit = idle_.lower_bound(bytes);
  if (fit == idle_.end()) {
    // The new buffer replaces one that is too small, so the pool never holds more buffers than
    // were once in use together.
    if (!idle_.empty()) idle_.erase(std::prev(idle_.end()));
    const size_t size = size_class(bytes);
    fit = idle_.emplace(size, allocate(size));
  }
  return idle_.extract(fit);
}

void WorkspacePool::give_back(Loan loan) {
  const std::lock_guard lock(mutex_);
  idle_.insert(std::move(loan));
}

size_t WorkspacePool::idle_bytes() {
  const std::lock_guard lock(mutex_);
  size_t total = 0;
  for (const auto& entry : idle_) total += entry.first;
  return total;
}

void WorkspacePool::clear() {
  const std::lock_guard lock(mutex_);
  idle_.clear();
  rehearsed_.clear();
}

}  // namespace tephra
