// Times one library on one problem, and keeps enough of its result to compare.
#pragma once

#include <optional>

#include "testing/bench/library.hpp"

namespace testing::bench {

struct Measurement {
  double first_seconds = 0;  ///< of the first call, which may compile
  Timing timing{};
  Value returned{};
  std::vector<Value>
      sample{};           ///< of the results: all of a small one, else evenly spread stretches
  double residual = 0;    ///< for a problem that is checked by one
  std::string variant{};  ///< of the library's fastest call
  std::string failure{};  ///< why there is nothing else to report
};

/// How often a call is made.
struct Pace {
  Index runs;  ///< 0 to time the second call, and no more
  double warm_up_seconds = default_warm_up;
  bool is_checked = true;
};

/// Every library gets the same operands, and every run starts from them. Returns one row for the
/// fastest of the library's ways, and one for each that has its own or that fails. If there is a
/// `rehearsal`, which is a small case of the problem, a long call runs only once. Throws
/// Unsupported.
std::vector<Measurement> measure(Library& library, const Problem& problem,
                                 const std::optional<Problem>& rehearsal, Pace pace);

/// How large a relative error rounding explains.
double error_limit(const Problem& problem, double tolerance);

/// Whether two results differ by no more than rounding explains.
bool agree(const Problem& problem, const Measurement& a, const Measurement& b, double tolerance);

}  // namespace testing::bench
