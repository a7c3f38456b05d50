// The two halves of an inverse by triangular factors. They work in place, only enqueue, take
// batches, and leave the other triangle alone.
#pragma once

#include "kernels/triangular/zero_pivot.hpp"

namespace tephra {

using kernels::find_zero_pivot;

/// A = inverse(A). A unit diagonal is neither read nor written, and a zero on another gives Inf or
/// NaN. As with LAPACK, the residual that is sure to be small is X A - I.
template <Scalar T>
void trtri(Queue& q, Triangular<T> A);

/// The triangle of L^H L or U U^H replaces L or U.
template <Scalar T>
void lauum(Queue& q, Triangular<T> A);

}  // namespace tephra
