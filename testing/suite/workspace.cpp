// The bounds that the manual gives for device workspace.
#include "testing/suite/suite.hpp"

namespace testing {
namespace {

/// Only a GPU is quick at an order where the terms of lower order are small.
constexpr Index order = 4096;

/// In columns of the matrix.
Index workspace_of(const char* driver, const char* job = "") {
  const Tester& tester = find_tester(driver);
  if (is_double(tester.routine.type) && !session().has_fp64()) return 0;
  magma_free_workspace();
  check_tester(tester, {.m = order, .n = order, .job = job, .check = false});
  return static_cast<Index>(magma_workspace_size() / bytes_of(tester.routine.type)) / order;
}

TEST_CASE("square factorizations take a few panels of workspace", "[workspace]") {
  if (session().is_cpu()) return;
  for (const char* driver :
       {"testing_dgetrf_gpu", "testing_dpotrf_gpu", "testing_dgeqrf2_gpu", "testing_dsytrf_gpu"}) {
    INFO(driver);
    CHECK(workspace_of(driver) <= 2048);
  }
}

TEST_CASE("eigenvalues and the SVD take at most four matrices of workspace", "[workspace]") {
  if (session().is_cpu()) return;
  CHECK(workspace_of("testing_dsyevd_gpu", "V") <= 4 * order);
  CHECK(workspace_of("testing_cheevd_gpu", "V") <= 4 * order);
  CHECK(workspace_of("testing_dgesdd_gpu", "S") <= 4 * order);
  CHECK(workspace_of("testing_dgesdd_gpu", "O") <= 4 * order);
}

}  // namespace
}  // namespace testing
