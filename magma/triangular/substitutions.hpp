// The two solves with a factorization, and its interchanges.
#pragma once

#include "kernels/triangular/small.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/auxiliary/permute.hpp"
#include "magma/blas/level3.hpp"

namespace tephra {

/// Only enqueues. It may solve for the members that have failed too.
template <Scalar T>
void substitute(Queue& q, const kernels::Substitutions<T>& solves, Matrix<T> B) {
  using enum kernels::Interchanges;
  if (kernels::try_small_solves<T>(q, 1, solves, B)) return;
  if (solves.inverts) laset<T>(q, {}, 0, 1, B);
  if (solves.interchanges == before) interchange_rows<T>(q, B, 0, solves.pivots, Order::forward);
  blas::trsm<T>(q, Side::left, 1, solves.first, B);
  if (solves.second) blas::trsm<T>(q, Side::left, 1, *solves.second, B);
  if (solves.interchanges == after) interchange_rows<T>(q, B, 0, solves.pivots, Order::backward);
}

}  // namespace tephra
