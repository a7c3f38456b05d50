// LU of a batch of small matrices, in one launch.
#pragma once

#include "kernels/batched/members.hpp"

namespace tephra::kernels {

/// A is column-major and not empty. Every info is written.
template <Scalar T>
void getrf_small(Queue& q, SmallShape shape, const Members<T>& A,
                 const Members<magma_int_t>& pivots, Infos infos);

}  // namespace tephra::kernels
