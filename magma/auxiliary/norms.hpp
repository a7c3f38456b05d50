// Norms of views, and what else reduces one. A norm waits for its result, and is NaN if any element
// is. None takes a batch.
#pragma once

#include "kernels/auxiliary/reduction.hpp"

namespace tephra {

using kernels::count_nonfinite;
using kernels::larfg;
using kernels::Nonfinite;

enum class Norm { one, infinity, max, frobenius };

template <Scalar T>
Real<T> lange(Queue& q, Norm norm, Matrix<const T> A);

/// lanhe or lansy, by A's symmetry.
template <Scalar T>
Real<T> lanhe(Queue& q, Norm norm, Mirrored<const T> A);

}  // namespace tephra
