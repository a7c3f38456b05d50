// Problems whose kernels turn their loops more often than llvmpipe allows. `make test-rusticl` runs
// these there. Each is either right, or refused with nothing changed.
#include "testing/suite/suite.hpp"

namespace testing {
namespace {

bool is_refused(const ErrorLog& log) {
  if (log.reports.empty()) return false;
  CHECK(log.reports.front().code == MAGMA_ERR_NOT_SUPPORTED);
  CHECK(log.reports.front().message.find("too large for") != std::string::npos);
  return true;
}

TEST_CASE("the spectra of large members, and a long dot, are right or refused", "[.long-loops]") {
  const auto check = [](const char* driver, Index n) {
    CAPTURE(driver, n);
    const ErrorLog log;
    const Outcome outcome = find_tester(driver).run({.m = n, .n = n, .batch = 1}, queue());
    CHECK((is_refused(log) || outcome.ok()));
  };
  for (const Index n : {89, 96, 128}) {
    check("testing_ssyevd_batched_strided", n);
    check("testing_sgesvd_batched_strided", n);
  }
  check("testing_sdot", Index{1} << 20);
}

TEST_CASE("a product with a long k is right, or refused with C unchanged", "[.long-loops]") {
  const Buffer ones(queue(), std::vector<float>(size_t{2} << 21, 1));
  for (const magma_int_t k : {1 << 21, 1 << 15, 100}) {
    CAPTURE(k);
    const Buffer C(queue(), std::vector<float>(8, 5));
    const ErrorLog log;
    magma_sgemm_batched_strided(MagmaNoTrans, MagmaTrans, 2, 2, k, 1, ones, 0, 2, 0, ones, 0, 2, 0,
                                1, C, 0, 2, 4, 2, queue());
    const bool has_run = !is_refused(log);
    CHECK(C.values<float>() == std::vector<float>(8, has_run ? static_cast<float>(5 + k) : 5));
    CHECK((has_run || k > 100));
  }
}

}  // namespace
}  // namespace testing
