// Many independent generalized eigenproblems. This only enqueues.
#pragma once

#include "kernels/batched/members.hpp"
#include "magma/eigen/hermitian.hpp"

namespace tephra::batched {

/// A member's info is heevd's, or n + i if its B's minor of order i is not positive definite.
template <Scalar T>
void hegvd(Queue& q, Pencil pencil, EigenJob job, Uplo uplo, const Members<T>& A, Members<T> B,
           const Members<Real<T>>& values, Infos infos);

}  // namespace tephra::batched
