// The customary operation counts, in real flops of the real routines.
#pragma once

#include <algorithm>

#include "testing/harness/tester.hpp"

namespace testing {

inline double lu_flops(Index rows, Index cols) {
  const auto small = static_cast<double>(std::min(rows, cols));
  return small * small * (static_cast<double>(std::max(rows, cols)) - small / 3);
}

inline double cholesky_flops(Index order) { return lu_flops(order, order) / 2; }
inline double qr_flops(Index rows, Index cols) { return 2 * lu_flops(rows, cols); }

/// With two triangular factors.
inline double solve_flops(const Case& c) { return 2 * static_cast<double>(c.n * c.n * c.nrhs); }

}  // namespace testing
