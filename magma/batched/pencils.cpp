#include "magma/batched/pencils.hpp"

#include "control/transfer/host_matrix.hpp"
#include "kernels/batched/pencil_info.hpp"
#include "magma/batched/on_members.hpp"
#include "magma/batched/systems.hpp"
#include "magma/eigen/members.hpp"
#include "magma/eigen/pencil.hpp"

namespace tephra::batched {
namespace {

/// Members whose B has no factor take every step too, on a copy, and their results are dropped.
template <Scalar T>
void solve_pencils(Queue& q, Pencil pencil, EigenJob job, Mirrored<T> A, Matrix<T> B,
                   Vector<Real<T>> w, DeviceInfo info) {
  const Index n = A.order(), members = B.batch.count;
  const DeviceMatrix<T> copy(q, n, n, members);
  const auto outcomes = q.workspace<magma_int_t>(members);
  const Infos minors = first_column(outcomes.matrix(1, 1, members));
  const auto failures = as_device_info(minors).first_failure;
  const auto W = copy.matrix();
  const auto L = lower_factor(A.uplo, B);

  potrf<T>(q, A.uplo, {B}, minors);
  lacpy<T>(q, one_sided(A.uplo), A.stored, W);
  symmetrize<T>(q, hermitian(A.uplo, W));
  make_diagonal_real<T>(q, W);
  to_standard_problem<T>(q, pencil, L, W);
  heevd_members<T>(q, job, hermitian(Uplo::lower, W), w, info);
  kernels::pencil_info<T>(q, B, failures, w, info.first_failure);
  if (job == EigenJob::values) return;

  to_vectors_of_pencil<T>(q, pencil, L, W);
  kernels::restore_failed<T>(q, A.stored, W, failures);
  lacpy<T>(q, {}, W, A.stored);
}

}  // namespace

template <Scalar T>
void hegvd(Queue& q, Pencil pencil, EigenJob job, Uplo uplo, const Members<T>& A, Members<T> B,
           const Members<Real<T>>& values, Infos infos) {
  B.written = one_sided(uplo);
  const auto solve = [&](Infos own, Matrix<T> first, Matrix<T> second, Matrix<Real<T>> w) {
    solve_pencils<T>(q, pencil, job, hermitian(uplo, first), second, first_column(w),
                     as_device_info(own));
  };
  on_members(q, infos, solve, A, B, values);
}

#define INSTANTIATE(T)                                                                  \
  template void hegvd<T>(Queue&, Pencil, EigenJob, Uplo, const Members<T>&, Members<T>, \
                         const Members<Real<T>>&, Infos);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::batched
