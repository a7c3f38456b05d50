// Times one library on one problem, and keeps enough of its result to compare.
#pragma once

#include "testing/bench/library.hpp"

namespace testing::bench {

struct Measurement {
  double first_seconds;  ///< of the first call, which may compile
  double seconds;        ///< the median of the later ones
  Value returned;
  std::vector<Value> sample;  ///< of the outputs: all of a small one, else evenly spread stretches
  double residual = 0;        ///< in place of a sample, for a problem that is checked by one
  std::string variant{};      ///< of the library's fastest call
};

/// Every library gets the same operands, and every run starts from them. Throws Unsupported.
Measurement measure(Library& library, const Problem& problem, Index runs);

/// How large a relative error rounding explains.
double error_limit(const Problem& problem, double tolerance);

/// Whether two results differ by no more than rounding explains.
bool agree(const Problem& problem, const Measurement& a, const Measurement& b, double tolerance);

}  // namespace testing::bench
