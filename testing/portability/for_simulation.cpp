// Linked before the library's objects, these take the place of its own definitions.
#include "control/memory/workspace.hpp"
#include "control/tuning/conquer.hpp"
#include "kernels/gemm/three_products.hpp"

namespace tephra {

/// A new buffer of exactly that size, so that a kernel cannot overrun it or rely on what was in it.
WorkspacePool::Loan WorkspacePool::take(size_t bytes) {
  const size_t size = std::max<size_t>(1, bytes);  // no element fits in one byte
  Buffers fresh;
  fresh.emplace(
      size, create("clCreateBuffer", clCreateBuffer, context_, CL_MEM_READ_WRITE, size, nullptr));
  return fresh.extract(fresh.begin());
}

void WorkspacePool::give_back(Loan /*loan*/) {}

/// Small leaves, so that a matrix that can be simulated has merges too.
ConquerTuning conquer_tuning(const Device& device) {
  const Index items = device.runs_cpu_kernels() ? 1 : 64;
  return {.leaf_order = 4,
          .items = items,
          .large_items = items,
          .secular_items = std::min<Index>(items, 32),
          .tile_rows = 64,
          .tile_cols = 8};
}

/// 3M starts at sizes that are too large to simulate, so it gets one small depth instead.
template <>
bool kernels::takes_three_products(Queue& /*q*/, Matrix<Complex<double>> C, Index depth) {
  return depth == 13 && C.batch.count == 1;
}

}  // namespace tephra
