// The list of testers. One entry serves a testing_* driver and the Catch2 suite.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "testing/harness/case.hpp"

namespace testing {

struct Coverage {
  const char* tag;  ///< in the suite
  std::vector<Size> driver_sizes;
  std::vector<Size> suite_sizes;  ///< on both sides of each size where the code path changes
  /// The values of --job, if it takes one: LAPACK's letters for its jobs, range or itype.
  std::vector<std::string> jobs{};
};

struct Tester {
  Routine routine;
  void (*test)(Case&);
  Coverage coverage;
  /// The parameters that it reads, among: m n k nrhs kl ku batch side uplo trans transA transB diag
  /// norm incx incy alpha beta matrix ngpu nsub. `trans` is transA. Two words narrow the choices:
  /// `mirror` keeps to the one transpose that a rank update takes, and `full` adds MagmaFull to
  /// uplo's.
  std::string parameters;

  bool uses(std::string_view parameter) const;
  /// The transposes that it takes.
  std::vector<magma_trans_t> transposes() const;
  Outcome run(const Parameters& values, magma_queue_t queue) const;

  /// The values that it reads, as pairs of a name and a value.
  std::vector<std::pair<std::string, std::string>> describe(const Parameters& values) const;
};

std::vector<Tester>& all_testers();

/// By its driver's name. Throws if there is none.
const Tester& find_tester(std::string_view driver);

/// A global of this type adds one tester for each routine.
struct Testers {
  Testers(void (*test)(Case&), const Coverage& coverage, const std::string& parameters,
          const std::vector<Routine>& routines);
};

}  // namespace testing
