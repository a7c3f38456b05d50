// Checks factors by what they multiply to, in a few passes over them.
#pragma once

#include "testing/bench/library.hpp"

namespace testing::bench {

struct Input {
  Data data;
  Block block;
};

/// An operand that a call overwrites.
struct Output {
  Data data;
  Block block, pristine;
};

/// The largest |F x - A x| / |A x| of any member, in the maximum norm, for a random x. F is the
/// product of the factors that `call` left. Eigenvectors V are checked by A V x = V diag(w) x, and
/// a unitary factor by Q^H Q x = x too. gemm's result is checked by its product with x. NaN for a
/// NaN, or for a pivot out of range.
double residual_of(Library& library, const Problem& problem, const Call& call,
                   const std::vector<Input>& inputs, const std::vector<Output>& outputs);

}  // namespace testing::bench
