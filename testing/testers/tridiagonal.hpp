// The testers of stedx and bdsdc, on a given matrix.
#pragma once

#include "testing/harness/tester.hpp"

namespace testing {

/// Of order n = d.size(). e has at least n - 1 elements.
struct TwoDiagonals {
  std::vector<double> d, e;
};

/// Each calls the routine with the case's job, checks all its results, and returns the values. A
/// NaN or an Inf must give info = 1 and change nothing.
Dense run_stedx(Case& c, const TwoDiagonals& given);
Dense run_bdsdc(Case& c, const TwoDiagonals& given);

}  // namespace testing
