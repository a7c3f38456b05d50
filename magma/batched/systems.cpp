#include "magma/batched/systems.hpp"

#include "control/tuning.hpp"
#include "kernels/cholesky/potf2.hpp"
#include "kernels/lu/small.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/batched/on_members.hpp"
#include "magma/cholesky/cholesky.hpp"
#include "magma/lu/lu.hpp"
#include "magma/triangular/inverse.hpp"
#include "magma/triangular/substitutions.hpp"

namespace tephra::batched {
namespace {

using kernels::DistinctMembers;
using Pivots = Matrix<magma_int_t>;
using ConstPivots = Matrix<const magma_int_t>;

// The kernels for small members check the starts and write each info, so they need no other launch.
// These two return false, having done nothing, for members that are not small.

template <Scalar T>
bool try_small_lu(Queue& q, const Members<T>& A, const Members<magma_int_t>& pivots, Infos infos) {
  const auto shape = q.tuning<T>().batched.small_shape(std::max(A.view.rows, A.view.cols));
  if (!shape || A.view.empty()) return false;
  kernels::getrf_small<T>(q, *shape, DistinctMembers(q, A).members(),
                          DistinctMembers(q, pivots).members(), infos);
  return true;
}

template <Scalar T>
bool try_small_cholesky(Queue& q, Uplo uplo, const Members<T>& given, Infos infos) {
  const auto shape = q.tuning<T>().batched.small_shape(given.view.rows);
  if (!shape || given.view.empty()) return false;
  const DistinctMembers distinct(q, given);
  Members<T> A = distinct.members();
  if (uplo == Uplo::upper) A.view = transpose(A.view);
  kernels::potrf_small<T>(q, *shape, A, infos);
  return true;
}

template <Scalar T>
void solve_unless_failed(Queue& q, Infos infos, kernels::Substitutions<T> solves, Matrix<T> X) {
  solves.failures = as_device_info(infos).first_failure;
  if (kernels::try_small_solves<T>(q, 1, solves, X)) return;
  unless_failed(q, infos, X, [&] { substitute<T>(q, solves, X); });
}

/// Those of X A = I for the transpose of X, so that the residual that is sure to be small is the
/// one of LAPACK's getri.
template <Scalar T>
kernels::Substitutions<T> inversion(Matrix<const T> LU, ConstPivots pivots) {
  auto solves = kernels::with_lu<T>(Op::transpose, LU, first_column(pivots));
  solves.inverts = true;
  return solves;
}

}  // namespace

template <Scalar T>
void getrf(Queue& q, const Members<T>& A, const Members<magma_int_t>& pivots, Infos infos) {
  if (try_small_lu(q, A, pivots, infos)) return;
  const auto factor = [&](Infos own, Matrix<T> LU, Pivots p) {
    tephra::getrf<T>(q, LU, first_column(p), as_device_info(own));
  };
  on_members(q, infos, factor, A, pivots);
}

template <Scalar T>
void gesv(Queue& q, const Members<T>& A, const Members<magma_int_t>& pivots, const Members<T>& B,
          Infos infos) {
  const auto solve = [&](Infos own, Matrix<T> LU, Pivots p, Matrix<T> X) {
    if (!try_small_lu<T>(q, {LU}, {p}, own))
      tephra::getrf<T>(q, LU, first_column(p), as_device_info(own));
    solve_unless_failed(q, own, kernels::with_lu<T>(Op::none, LU, first_column(p)), X);
  };
  on_members(q, infos, solve, A, pivots, B);
}

template <Scalar T>
void getri(Queue& q, const Members<T>& LU, const Members<const magma_int_t>& pivots, Infos infos) {
  const auto invert = [&](Infos own, Matrix<T> factors, ConstPivots p) {
    find_zero_pivot<T>(q, factors, as_device_info(own));
    if (!kernels::are_small<T>(q, inversion<T>(factors, p), factors))
      return unless_failed(q, own, factors, [&] { tephra::getri<T>(q, factors, first_column(p)); });
    const auto memory = q.workspace<T>(factors.rows * factors.cols * factors.batch.count);
    const auto copy = memory.matrix(factors.rows, factors.cols, factors.batch.count);
    lacpy<T>(q, {}, factors, copy);
    solve_unless_failed(q, own, inversion<T>(copy, p), transpose(factors));
  };
  on_members(q, infos, invert, LU, pivots);
}

template <Scalar T>
void getri(Queue& q, const Members<const T>& LU, const Members<const magma_int_t>& pivots,
           const Members<T>& inverse, Infos infos) {
  const auto invert = [&](Infos own, Matrix<const T> factors, ConstPivots p, Matrix<T> X) {
    find_zero_pivot<T>(q, factors, as_device_info(own));
    substitute<T>(q, inversion<T>(factors, p), transpose(X));
  };
  on_members(q, infos, invert, LU, pivots, inverse);
}

template <Scalar T>
void potrf(Queue& q, Uplo uplo, Members<T> A, Infos infos) {
  if (try_small_cholesky(q, uplo, A, infos)) return;
  A.written = one_sided(uplo);
  const auto factor = [&](Infos own, Matrix<T> F) {
    tephra::potrf<T>(q, uplo, F, as_device_info(own));
  };
  on_members(q, infos, factor, A);
}

template <Scalar T>
void posv(Queue& q, Uplo uplo, Members<T> A, const Members<T>& B, Infos infos) {
  A.written = one_sided(uplo);
  const auto solve = [&](Infos own, Matrix<T> F, Matrix<T> X) {
    if (!try_small_cholesky<T>(q, uplo, {F}, own))
      tephra::potrf<T>(q, uplo, F, as_device_info(own));
    solve_unless_failed(q, own, kernels::with_cholesky<T>({F, uplo}), X);
  };
  on_members(q, infos, solve, A, B);
}

#define INSTANTIATE(T)                                                                             \
  template void getrf<T>(Queue&, const Members<T>&, const Members<magma_int_t>&, Infos);           \
  template void gesv<T>(Queue&, const Members<T>&, const Members<magma_int_t>&, const Members<T>&, \
                        Infos);                                                                    \
  template void getri<T>(Queue&, const Members<T>&, const Members<const magma_int_t>&, Infos);     \
  template void getri<T>(Queue&, const Members<const T>&, const Members<const magma_int_t>&,       \
                         const Members<T>&, Infos);                                                \
  template void potrf<T>(Queue&, Uplo, Members<T>, Infos);                                         \
  template void posv<T>(Queue&, Uplo, Members<T>, const Members<T>&, Infos);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::batched
