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

TEST_CASE("strided copies reach beyond 4 GiB of a buffer", "[runtime]") {
  constexpr size_t far = (size_t{1} << 30) + 3, bytes = (far + 16) * sizeof(float);
  cl_ulong limit = 0;
  clGetDeviceInfo(session().device(), CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof limit, &limit, nullptr);
  if (limit < bytes) return;
  using Floats = std::vector<float>;
  const Buffer huge(queue(), bytes), copy(queue(), Floats(6));
  const Floats A{1, 2, 3, 4, 5, 6}, zeros(8);
  const auto eight_at = [&](size_t offset) {
    Floats found(8);
    magma_sgetvector(8, huge, offset, 1, found.data(), 1, queue());
    return found;
  };
  for (const size_t offset : {size_t{3}, far})
    magma_ssetvector(8, zeros.data(), 1, huge, offset, 1, queue());

  magma_ssetmatrix(2, 3, A.data(), 2, huge, far, 3, queue());
  CHECK(eight_at(far) == Floats{1, 2, 0, 3, 4, 0, 5, 6});
  Floats fetched(6);
  magma_sgetmatrix(2, 3, huge, far, 3, fetched.data(), 2, queue());
  CHECK(fetched == A);
  magma_scopymatrix(2, 3, huge, far, 3, copy, 0, 2, queue());
  CHECK(copy.values<float>() == A);
  magma_scopymatrix(1, 3, copy, 0, 2, huge, far + 1, 3, queue());
  CHECK(eight_at(far) == Floats{1, 1, 0, 3, 3, 0, 5, 5});
  CHECK(eight_at(3) == zeros);
}

}  // namespace
}  // namespace testing
