#include "magma/eigen/members.hpp"

#include "control/transfer/host_matrix.hpp"
#include "kernels/batched/normalize.hpp"
#include "kernels/condense/tail.hpp"
#include "kernels/conquer/whole.hpp"
#include "kernels/jacobi/jacobi.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/batched/reflectors.hpp"
#include "magma/eigen/jacobi.hpp"
#include "magma/qr/geqrf.hpp"

namespace tephra {
namespace {

using kernels::Form;

/// The members' tridiagonal or bidiagonal forms, and the factors that scale them back.
template <Scalar T>
class CondensedMembers {
 public:
  CondensedMembers(Queue& q, Form form, Index order, Index members)
      : q_(q), form_(form), reals_(q, order, 3, members), taus_(q, order, 2, members) {}

  Vector<Real<T>> factors() const { return column(reals_, 2)({0, 1}); }

  void reduce(std::array<Matrix<T>, 2> copies) const {
    kernels::reduce_whole<T>(
        q_, form_, copies,
        {column(reals_, 0), column(reals_, 1), column(taus_, 0), column(taus_, 1)});
  }

  /// The values ascend, and the vectors are real.
  void conquer(Vector<Real<T>> values, Matrix<Real<T>> left, Matrix<Real<T>> right) const {
    kernels::conquer_whole<Real<T>>(
        q_, {form_ == Form::bidiagonal, column(reals_, 0), column(reals_, 1), factors()},
        as_column(values), left, right);
  }

  /// Multiplies Z by the reflectors of copy `which`, which leave `skipped` rows alone.
  void transform(Index which, Matrix<const T> copy, Index skipped, Matrix<T> Z) const {
    if (Z.empty()) return;
    const Range rows{skipped, copy.rows}, reflectors{0, reals_.matrix().rows - skipped};
    batched::apply_q<T>(q_, Side::left, Op::none, copy(rows, reflectors),
                        column(taus_, which)(reflectors), Z.row_block(rows));
  }

 private:
  template <class Element>
  static Vector<Element> column(const DeviceMatrix<Element>& A, Index j) {
    return first_column(A.matrix().col_block({j, j + 1}));
  }

  Queue& q_;
  Form form_;
  DeviceMatrix<Real<T>> reals_;
  DeviceMatrix<T> taus_;
};

/// For a normalized A, which it destroys.
template <Scalar T>
void through_bidiagonal(Queue& q, const CondensedMembers<T>& condensed, Matrix<T> A,
                        Vector<Real<T>> s, Matrix<T> U, Matrix<T> V) {
  const Range all = A.all_cols();
  const auto descending = [&](Matrix<T> X) {
    return X.empty() ? Matrix<Real<T>>{} : reverse_cols(real_parts(X(all, all)));
  };
  const DeviceMatrix<T> wide(q, A.cols, A.rows, A.batch.count);
  lacpy<T>(q, {}, adjoint(A), wide.matrix());
  condensed.reduce({A, wide.matrix()});
  condensed.conquer(first_column(reverse_rows(as_column(s))), descending(U), descending(V));
  condensed.transform(0, A, 0, U);
  condensed.transform(1, wide.matrix(), 1, V);
}

/// For an A that is not wide. The reduction of a triangle reads far less memory than a tall A's.
template <Scalar T>
void gesdd_in_groups(Queue& q, Matrix<const T> A, Vector<Real<T>> s, Matrix<T> U, Matrix<T> V,
                     DeviceInfo info) {
  const Index n = A.cols, members = A.batch.count;
  const CondensedMembers<T> condensed(q, Form::bidiagonal, n, members);
  const DeviceMatrix<T> copy(q, A.rows, n, members);
  kernels::normalize<T>(q, A, false, copy.matrix(), condensed.factors(), info.first_failure);
  if (is_complex<T> || A.rows > n) laset<T>(q, {}, 0, 1, U);
  if (is_complex<T>) laset<T>(q, {}, 0, 0, V);
  if (A.rows < 2 * n) return through_bidiagonal<T>(q, condensed, copy.matrix(), s, U, V);

  const DeviceMatrix<T> R(q, n, n, members), tau(q, n, 1, members);
  geqrf<T>(q, copy.matrix(), tau.vector());
  laset<T>(q, strict_triangle(Uplo::lower), 0, 0, R.matrix());
  lacpy<T>(q, one_sided(Uplo::upper), copy.corner(n, n), R.matrix());
  through_bidiagonal<T>(q, condensed, R.matrix(), s, U.empty() ? U : U({0, n}, {0, n}), V);
  batched::apply_q<T>(q, Side::left, Op::none, copy.matrix(), tau.vector(), U);
}

/// Jacobi's method takes many times the operations, but a few columns stay in registers throughout.
template <Scalar T>
bool takes_jacobi(const Queue& q, Index cols, Index rotation_rows) {
  return q.device().runs_cpu_kernels() ||
         (cols <= q.tuning<T>().spectra.jacobi_order &&
          kernels::jacobi_fits_registers<T>(q, cols, rotation_rows, cols));
}

}  // namespace

template <Scalar T>
void heevd_in_groups(Queue& q, Matrix<const T> A, Vector<Real<T>> w, Matrix<T> Z, DeviceInfo info) {
  const CondensedMembers<T> condensed(q, Form::tridiagonal, A.rows, A.batch.count);
  const DeviceMatrix<T> copy(q, A.rows, A.rows, A.batch.count);
  kernels::normalize<T>(q, A, true, copy.matrix(), condensed.factors(), info.first_failure);
  condensed.reduce({copy.matrix(), copy.matrix()});
  if (is_complex<T>) laset<T>(q, {}, 0, 0, Z);
  condensed.conquer(w, {}, real_parts(Z));
  condensed.transform(0, copy.matrix(), 1, Z);
}

template <Scalar T>
void heevd_members(Queue& q, EigenJob job, Mirrored<T> A, Vector<Real<T>> w, DeviceInfo info) {
  if (A.stored.empty()) return;
  const auto lower = A.uplo == Uplo::lower ? A.stored : adjoint(A.stored);
  const auto Z = A.stored.col_block({0, job == EigenJob::vectors ? A.order() : 0});
  (takes_jacobi<T>(q, A.order(), 0) ? heevj<T> : heevd_in_groups<T>)(q, lower, w, Z, info);
}

template <Scalar T>
void gesvd_members(Queue& q, Matrix<const T> A, Vector<Real<T>> s, Matrix<T> U, Matrix<T> VT,
                   DeviceInfo info) {
  if (A.empty()) return;
  if (A.rows < A.cols) return gesvd_members<T>(q, adjoint(A), s, adjoint(VT), adjoint(U), info);
  const Index rotation_rows = U.empty() && VT.empty() ? 0 : A.cols;
  (takes_jacobi<T>(q, A.cols, rotation_rows) ? gesvj<T> : gesdd_in_groups<T>)(q, A, s, U,
                                                                              adjoint(VT), info);
}

#define INSTANTIATE(T)                                                                           \
  template void heevd_members<T>(Queue&, EigenJob, Mirrored<T>, Vector<Real<T>>, DeviceInfo);    \
  template void gesvd_members<T>(Queue&, Matrix<const T>, Vector<Real<T>>, Matrix<T>, Matrix<T>, \
                                 DeviceInfo);                                                    \
  template void heevd_in_groups<T>(Queue&, Matrix<const T>, Vector<Real<T>>, Matrix<T>, DeviceInfo);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
