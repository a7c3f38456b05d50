#include "magma/eigen/jacobi.hpp"

#include "control/transfer/host_matrix.hpp"
#include "kernels/gemm/gemm.hpp"
#include "kernels/jacobi/jacobi.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/batched/reflectors.hpp"
#include "magma/qr/geqrf.hpp"

namespace tephra {
namespace {

using kernels::Jacobi;

/// Jacobi's kernels add up a long column, and complete U, in few items, where QR has many and gemm.
/// QR also saves a large member up to three quarters of its sweeps. But it takes a dozen more
/// launches, which a small member does not repay.
template <Scalar T>
bool takes_qr_first(const Queue& q, Matrix<const T> A, Matrix<T> U, Matrix<T> V) {
  constexpr Index few = 32, many_rows = 256, thin = 8;
  if (U.cols - A.cols > few) return true;
  // A CPU's one item sweeps a few columns of any length faster than it factors them.
  if (q.device().runs_cpu_kernels() && A.cols <= thin) return false;
  if (A.rows > many_rows) return true;
  return (A.cols > few || A.rows - A.cols > few) &&
         !kernels::jacobi_fits_registers<T>(q, A.rows, V.cols, A.cols);
}

template <Scalar T>
void rotate_columns(Queue& q, const Jacobi<T>& jacobi, Matrix<const T> A, Vector<Real<T>> s,
                    Matrix<T> U, Matrix<T> V) {
  const auto columns = q.workspace<T>((A.rows + V.cols) * A.cols * A.batch.count);
  const auto W = columns.matrix(A.rows + V.cols, A.cols, A.batch.count);
  jacobi.prepare(A, W);
  jacobi.sweep(W, A.rows);
  jacobi.finish(W, A.rows, s, U, V);
}

/// With A = Q R, the columns of R^H are nearer to orthogonal than A's, as Drmac and Veselic found.
/// They become V, and Q times their rotations is U.
template <Scalar T>
void rotate_triangle(Queue& q, const Jacobi<T>& jacobi, Matrix<const T> A, Vector<Real<T>> s,
                     Matrix<T> U, Matrix<T> V) {
  const Index n = A.cols, members = A.batch.count;
  const DeviceMatrix<T> factors(q, A.rows, n, members), tau(q, n, 1, members);
  const Index height = U.empty() ? n : 2 * n;
  const auto columns = q.workspace<T>(height * n * members);
  const auto W = columns.matrix(height, n, members);
  jacobi.prepare(A, factors.matrix());
  geqrf<T>(q, factors.matrix(), tau.vector());

  laset<T>(q, strict_triangle(Uplo::upper), 0, 0, W);
  lacpy<T>(q, one_sided(Uplo::lower), adjoint(factors.corner(n, n)), W.row_block({0, n}));
  laset<T>(q, {}, 0, 1, W.row_block({n, height}));
  jacobi.sweep(W, n);
  if (U.empty()) return jacobi.finish(W, n, s, V, U);

  laset<T>(q, {}, 0, 1, U);
  jacobi.finish(W, n, s, V, U({0, n}, {0, n}));
  batched::apply_q<T>(q, Side::left, Op::none, factors.matrix(), tau.vector(), U);
}

}  // namespace

template <Scalar T>
void heevj(Queue& q, Matrix<const T> A, Vector<Real<T>> w, Matrix<T> Z, DeviceInfo info) {
  const Index n = A.rows, members = A.batch.count, size = n * n * members;
  const Jacobi<T> jacobi(q, n, info.first_failure);
  const auto columns = q.workspace<T>(size), copies = q.workspace<T>(size),
             products = q.workspace<T>(size);
  const auto W = columns.matrix(n, n, members), full = copies.matrix(n, n, members),
             AW = products.matrix(n, n, members);

  jacobi.prepare_hermitian(A, W, full);
  jacobi.sweep(W, n);
  kernels::gemm<T>(q, 1, full, W, 0, AW);
  jacobi.finish_hermitian(W, AW, w, Z);
}

template <Scalar T>
void gesvj(Queue& q, Matrix<const T> A, Vector<Real<T>> s, Matrix<T> U, Matrix<T> V,
           DeviceInfo info) {
  const Jacobi<T> jacobi(q, A.cols, info.first_failure);
  (takes_qr_first<T>(q, A, U, V) ? rotate_triangle<T> : rotate_columns<T>)(q, jacobi, A, s, U, V);
}

#define INSTANTIATE(T)                                                                     \
  template void heevj<T>(Queue&, Matrix<const T>, Vector<Real<T>>, Matrix<T>, DeviceInfo); \
  template void gesvj<T>(Queue&, Matrix<const T>, Vector<Real<T>>, Matrix<T>, Matrix<T>,   \
                         DeviceInfo);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
