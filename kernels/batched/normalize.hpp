// Brings each member of a batch into a safe range.
#pragma once

#include "kernels/launch.hpp"

namespace tephra::kernels {

/// A = factor W, for a power of two that leaves W's largest element near 1. A Hermitian A is given
/// by its lower triangle. A member that is not finite gives zeros, the factor NaN and, if there are
/// infos, the info 1. It is for a GPU's kernels.
template <Scalar T>
void normalize(Queue& q, Matrix<const T> A, bool is_hermitian, Matrix<T> W, Vector<Real<T>> factors,
               Vector<cl_int> infos) {
  const Index items = q.tuning<T>().condense.tail_items;
  launch(q, {"batched/normalize.cl", "normalize_member", defines<T>({{"ITEMS", items}})},
         {A.batch.count, items}, A, is_hermitian, W, factors, infos);
}

}  // namespace tephra::kernels
