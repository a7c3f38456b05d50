// Times one library on one problem, and keeps enough of its result to compare.
#pragma once

#include "testing/bench/library.hpp"

namespace testing::bench {

struct Measurement {
  double first_seconds;  ///< of the first call, which may compile
  double seconds;        ///< the median of the later ones
  Value returned;
  std::vector<Value> sample;  ///< of the outputs: all of a small one, else evenly spread stretches
};

/// Every library gets the same operands, and every run starts from them. Throws Unsupported.
Measurement measure(Library& library, const Problem& problem, Index runs);

/// Whether two results differ by no more than rounding explains.
bool agree(const Problem& problem, const Measurement& a, const Measurement& b, double tolerance);

}  // namespace testing::bench
