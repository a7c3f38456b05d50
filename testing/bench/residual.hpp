// Checks factors by what they multiply to, in one pass over them.
#pragma once

#include "testing/bench/library.hpp"

namespace testing::bench {

/// The largest |F x - A x| / |A x| of any member, in the maximum norm, for a random x. F is the
/// product of the LU or QR factors, and `by_product` holds their pivots or taus. NaN if that holds
/// a NaN or a pivot out of range.
double factor_residual(Library& library, const Problem& problem, const Data& data, const Block& A,
                       const Block& factors, const std::vector<Value>& by_product);

}  // namespace testing::bench
