// Batched eigenvalues and SVDs of members that are tall, or too large for registers.
#include <cmath>

#include "testing/suite/each_case.hpp"
#include "testing/suite/hard_matrices.hpp"
#include "testing/testers/spectra.hpp"

namespace testing {
namespace {

/// The members are random, not finite, zero, all ones, and graded by columns.
Value awkward(Index member, Index i, Index j, Value x) {
  if (member == 1 && i == 2 && j == 1) return INFINITY;
  if (member == 2 || member == 3) return member == 3 ? 1 : 0;
  return member == 4 ? x * std::ldexp(1, -static_cast<int>(j / 3)) : x;
}

void check_awkward_svd(Size size, const char* job) {
  const Parameters p{.m = size.m, .n = size.n, .batch = 5, .job = job, .offset = 3, .padding = 1};
  for_each_case({"gesvd_batched_strided"}, p,
                [](Case& c) { run_svd(c, by_member(c.matrix(Use::updated, c.m, c.n), awkward)); });
}

TEST_CASE("Tall and wide members have all their jobs", "[jacobi]") {
  for (const char* job : {"AA", "OS", "SO", "NN"}) {
    check_awkward_svd({270, 3}, job);
    check_awkward_svd({3, 270}, job);
  }
  check_awkward_svd({75, 35}, "AN");
}

TEST_CASE("Members too large for registers are each solved for themselves", "[jacobi]") {
  check_awkward_svd({70, 67}, "SS");
  check_awkward_svd({66, 140}, "AA");
  for_each_case({"heevd_batched_strided"}, {.n = 97, .batch = 5, .job = "V"}, [](Case& c) {
    run_heevd(c, by_member(c.mirrored(Use::updated, c.n, true), awkward));
  });
}

TEST_CASE("Members of hundreds of columns are right in a GPU's largest groups", "[jacobi]") {
  if (session().is_cpu()) return;  // test-profiles has a lesser case
  for (const char* stem : {"?evd_batched_strided", "gesvd_batched_strided"}) {
    for (const Tester* tester : testers_of(stem))
      check_tester(*tester, {.m = 203, .n = 201, .batch = 3});
  }
}

TEST_CASE("Batched spectra are right at order 512, for every kind of matrix", "[.large-members]") {
  for (size_t kind = 0; kind < matrix_kind_names.size(); ++kind) {
    for (const char* driver : {"testing_ssyevd_batched_strided", "testing_zheevd_batched",
                               "testing_cgesvd_batched_strided", "testing_dgesvd_batched"}) {
      check_tester(find_tester(driver),
                   {.m = 512, .n = 512, .batch = 2, .matrix_kind = static_cast<MatrixKind>(kind)});
    }
  }
}

}  // namespace
}  // namespace testing
