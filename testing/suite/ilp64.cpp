// Integers that only an ILP64 build can pass. Each would be valid if it lost its upper half.
#ifdef MAGMA_ILP64

#include "testing/suite/runtime.hpp"
#include "testing/suite/suite.hpp"

namespace testing {
namespace {

constexpr magma_int_t beyond_32_bits = magma_int_t{1} << 32;

TEST_CASE("sizes, steps and pivots keep all their 64 bits", "[ilp64]") {
  const Buffer dA(queue(), std::vector<float>{1, 0, 0, 1}), dx(queue(), std::vector<float>{1, 2});
  check_refused(-3, "4294967298 are needed",
                [&] { magma_sscal(beyond_32_bits + 2, 2, dx, 0, 1, queue()); });
  magma_int_t info = 0;
  check_refused(-3, "is too small", [&] {
    magma_spotrf_gpu(MagmaLower, 2, dA, 0, beyond_32_bits + 2, queue(), &info);
  });
  std::array<magma_int_t, 2> ipiv{beyond_32_bits + 1, 2};
  check_refused(-6, "holds 4294967297", [&] {
    magma_sgetrs_gpu(MagmaNoTrans, 2, 1, dA, 0, 2, ipiv.data(), dx, 0, 2, queue(), &info);
  });
  CHECK(dx.values<float>() == std::vector<float>{1, 2});
}

TEST_CASE("a matrix with 2^31 rows or more is refused", "[ilp64]") {
  constexpr magma_int_t m = beyond_32_bits / 2;
  const Buffer dA(queue(), std::vector<float>{1});
  float A = 1;
  magma_int_t ipiv = 0, info = 0;
  check_refused(MAGMA_ERR_NOT_SUPPORTED, "at most 2147483647 rows",
                [&] { magma_sgetrf_gpu(m, 1, dA, 0, m, &ipiv, queue(), &info); });
  std::array<magma_queue_t, 2> queues{queue(), queue()};
  check_refused(MAGMA_ERR_NOT_SUPPORTED, "at most 2147483647 rows",
                [&] { magma_sgetrf(m, 1, &A, m, &ipiv, queues.data(), &info); });
}

}  // namespace
}  // namespace testing

#endif
