// Many independent QR factorizations, eigenproblems and SVDs. These only enqueue.
#pragma once

#include "magma/batched/on_members.hpp"
#include "magma/eigen/members.hpp"
#include "magma/qr/geqrf.hpp"
#include "magma/svd/svd.hpp"

namespace tephra::batched {

template <Scalar T>
void geqrf(Queue& q, const Members<T>& matrices, const Members<T>& weights, Infos infos) {
  const auto factor = [&](Infos, Matrix<T> A, Matrix<T> tau) {
    tephra::geqrf<T>(q, A, first_column(tau));
  };
  on_members(q, infos, factor, matrices, weights);
}

template <Scalar T>
void heevd(Queue& q, EigenJob job, Uplo uplo, const Members<T>& matrices,
           const Members<Real<T>>& values, Infos infos) {
  const auto solve = [&](Infos own, Matrix<T> A, Matrix<Real<T>> w) {
    heevd_members<T>(q, job, hermitian(uplo, A), first_column(w), as_device_info(own));
  };
  on_members(q, infos, solve, matrices, values);
}

template <Scalar T>
void gesvd(Queue& q, const SvdPlan& plan, const Members<T>& matrices,
           const Members<Real<T>>& values, const Members<T>& lefts, const Members<T>& rights,
           Infos infos) {
  const auto solve = [&](Infos own, Matrix<T> A, Matrix<Real<T>> s, Matrix<T> U, Matrix<T> VT) {
    gesvd_members<T>(q, A, first_column(s), plan.left(A, U), plan.right(A, VT),
                     as_device_info(own));
  };
  on_members(q, infos, solve, matrices, values, lefts, rights);
}

}  // namespace tephra::batched
