// Matrices with given singular values or eigenvalues, from LAPACK's tmglib.
#pragma once

#include "testing/harness/dense.hpp"
#include "testing/harness/parameters.hpp"

namespace testing {

/// Each value is tmglib's letter.
enum class Shape : char { general = 'N', hermitian = 'H', symmetric = 'S', positive = 'P' };

/// A matrix of any kind but `random`, to be rounded to `type`. A condition number of 0 stands for
/// sqrt(0.1 / roundoff).
Dense test_matrix(MatrixKind kind, Shape shape, Type type, Index rows, Index cols, double condition,
                  std::uint64_t seed);

}  // namespace testing
