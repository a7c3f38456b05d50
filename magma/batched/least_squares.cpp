#include "magma/batched/least_squares.hpp"

#include "kernels/batched/system_scale.hpp"
#include "kernels/qr/small.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/batched/on_members.hpp"
#include "magma/batched/reflectors.hpp"
#include "magma/blas/level3.hpp"
#include "magma/qr/geqrf.hpp"
#include "magma/triangular/inverse.hpp"

namespace tephra::batched {
namespace {

/// The solve is on a copy of B, since nobody waits to learn which members have a zero pivot.
template <Scalar T>
void solve_members(Queue& q, Op op, Matrix<T> A, Matrix<T> B, DeviceInfo info) {
  if (A.empty() || B.empty()) return laset<T>(q, {}, 0, 0, B);
  const auto tall = A.rows >= A.cols ? A : adjoint(A);
  const bool is_overdetermined = (A.rows >= A.cols) == (op == Op::none);
  if (is_overdetermined && kernels::try_small_least_squares<T>(q, tall, B, info)) return;
  const Range head = tall.all_cols();
  const DeviceMatrix<T> weights(q, tall.cols, 1, A.batch.count),
      copy(q, B.rows, B.cols, A.batch.count);
  const Triangular<T> R{tall(head, head), Uplo::upper};
  const auto X = copy.matrix();

  const kernels::MemberScales<T> scales(q, tall, is_overdetermined ? B : B.row_block(head), X);
  tephra::geqrf<T>(q, tall, weights.vector());
  find_zero_pivot<T>(q, R.stored, info);
  if (is_overdetermined) {
    apply_q<T>(q, Side::left, Op::adjoint, tall, weights.vector(), X);
    blas::trsm<T>(q, Side::left, 1, R, X.row_block(head));
  } else {
    blas::trsm<T>(q, Side::left, 1, adjoint(R), X.row_block(head));
    apply_q<T>(q, Side::left, Op::none, tall, weights.vector(), X);
  }
  scales.undo(R.stored, X, is_overdetermined ? tall.cols : tall.rows, B, info.first_failure);
}

}  // namespace

template <Scalar T>
void unmqr(Queue& q, Side side, Op op, const Members<const T>& A, const Members<const T>& tau,
           const Members<T>& C, Infos infos) {
  const auto multiply = [&](Infos, Matrix<const T> V, Matrix<const T> weights, Matrix<T> X) {
    apply_q<T>(q, side, op, V, first_column(weights), X);
  };
  on_members(q, infos, multiply, A, tau, C);
}

template <Scalar T>
void ungqr(Queue& q, const Members<T>& A, const Members<const T>& tau, Infos infos) {
  const auto form = [&](Infos, Matrix<T> V, Matrix<const T> weights) {
    form_q<T>(q, V, first_column(weights));
  };
  on_members(q, infos, form, A, tau);
}

template <Scalar T>
void gels(Queue& q, Op op, const Members<T>& A, const Members<T>& B, Infos infos) {
  const auto solve = [&](Infos own, Matrix<T> factors, Matrix<T> X) {
    solve_members<T>(q, op, factors, X, as_device_info(own));
  };
  on_members(q, infos, solve, A, B);
}

#define INSTANTIATE(T)                                                                       \
  template void unmqr<T>(Queue&, Side, Op, const Members<const T>&, const Members<const T>&, \
                         const Members<T>&, Infos);                                          \
  template void ungqr<T>(Queue&, const Members<T>&, const Members<const T>&, Infos);         \
  template void gels<T>(Queue&, Op, const Members<T>&, const Members<T>&, Infos);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::batched
