// Transfers large enough to go through pinned memory, which a CPU uses with the GPU kernels.
#include <array>
#include <numeric>
#include <thread>

#include "testing/suite/runtime.hpp"

namespace testing {
namespace {

using Words = std::vector<cl_uint>;

struct Layout {
  magma_int_t m, n, lda, ldda;
};

/// Whole arrays are compared, so padding is checked too. The device's side is moved by OpenCL
/// alone.
bool travels_intact(Layout layout, magma_queue_t through) {
  const auto [m, n, lda, ldda] = layout;
  const size_t offset = 3, size = offset + static_cast<size_t>(ldda) * n;
  Words source(static_cast<size_t>(lda) * n), seen(size, ~0U), back(source.size(), ~1U);
  std::iota(source.begin(), source.end(), 0U);
  Words expected_there = seen, expected_back = back;
  for (Index j = 0; j < n; ++j) {
    std::copy_n(&source[j * lda], m, &expected_there[offset + j * ldda]);
    std::copy_n(&source[j * lda], m, &expected_back[j * lda]);
  }

  const size_t bytes = size * sizeof(cl_uint);
  cl_mem buffer = nullptr;
  require_success(magma_malloc(&buffer, bytes), "magma_malloc");
  clEnqueueWriteBuffer(through, buffer, CL_FALSE, 0, bytes, seen.data(), 0, nullptr, nullptr);
  magma_setmatrix(m, n, sizeof(cl_uint), source.data(), lda, buffer, offset, ldda, through);
  clEnqueueReadBuffer(through, buffer, CL_TRUE, 0, bytes, seen.data(), 0, nullptr, nullptr);
  magma_getmatrix(m, n, sizeof(cl_uint), buffer, offset, ldda, back.data(), lda, through);
  magma_free(buffer);
  return seen == expected_there && back == expected_back;
}

TEST_CASE("large transfers move their elements and no others", "[staging]") {
  for (const Layout layout : {Layout{256, 256, 256, 256}, Layout{257, 259, 260, 257},
                              Layout{3001, 3003, 3001, 3001}, Layout{1501, 1499, 1503, 1504},
                              Layout{2200001, 2, 2200002, 2200005}, Layout{1, 70001, 2, 3}}) {
    INFO(layout.m << " x " << layout.n);
    CHECK(travels_intact(layout, queue()));
  }
}

TEST_CASE("threads take turns with the pinned memory", "[staging]") {
  const std::array<ExtraQueue, 3> queues;
  std::array<bool, 3> is_intact{};
  std::vector<std::jthread> threads(3);
  for (int i = 0; i < 3; ++i) {
    threads[i] = std::jthread([&, i] {
      is_intact[i] = travels_intact({1500 + i, 1500, 1503, 1504}, queues[i]);
    });
  }
  threads.clear();
  CHECK(is_intact == std::array{true, true, true});
}

}  // namespace
}  // namespace testing
