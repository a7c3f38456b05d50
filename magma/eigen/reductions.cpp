#include "magma/eigen/reductions.hpp"

#include "control/transfer/host_matrix.hpp"
#include "kernels/condense/tail.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/blas/level3.hpp"
#include "magma/qr/reflectors.hpp"

namespace tephra {
namespace {

using kernels::Condenser;
using kernels::Form;

template <class T>
Vector<T> reversed(Vector<T> x) {
  return first_column(reverse_rows(as_column(x)));
}

template <class T>
Matrix<T> reversed(Matrix<T> A) {
  return reverse(lower(A)).stored;
}

template <class T>
Matrix<T> even_columns(Matrix<T> A) {
  A.cols /= 2;
  A.col_stride *= 2;
  return A;
}

template <class T>
void require_column_major(Matrix<T> A) {
  if (!A.is_column_major() || A.conjugated)
    throw Error(MAGMA_ERR_NOT_SUPPORTED, "a reduction needs a column-major matrix");
}

/// Reduces the rest of A, from line `first` on, if it is small enough. Returns whether it was.
template <Scalar T>
bool reduce_as_tail(Queue& q, Form form, Matrix<T> A, kernels::Condensed<T> results, Index first) {
  A = A({first, A.rows}, {first, A.cols});
  const CondenseTuning& tuning = q.tuning<T>().condense;
  const Index order = std::max(A.rows, A.cols);
  const bool is_hermitian = form == Form::tridiagonal, waits = tuning.resident_elements > 0;
  const bool is_whole = waits ? tuning.resident_shape(order, kernels::copies_for(form)).has_value()
                              : order <= tuning.whole_order;
  if (order > tuning.tail_order || (waits && !is_whole)) return false;
  if (is_whole && A.rows < A.cols) A = adjoint(A);
  const DeviceMatrix<T> left(q, A.rows, A.cols), right(q, is_hermitian ? 0 : A.cols, A.rows);
  const std::array copies{left.matrix(), (is_hermitian ? left : right).matrix()};
  lacpy<T>(q, is_hermitian ? one_sided(Uplo::lower) : Diagonals{}, A, copies[0]);
  is_hermitian ? symmetrize<T>(q, hermitian(Uplo::lower, copies[0]))
               : lacpy<T>(q, {}, adjoint(A), copies[1]);
  if (is_whole) {
    kernels::reduce_whole<T>(q, form, copies, results.from(first));
    lacpy<T>(q, one_sided(Uplo::lower), copies[0], A);
    if (!is_hermitian) lacpy<T>(q, strict_triangle(Uplo::upper), adjoint(copies[1]), A);
  } else {
    kernels::reduce_tail<T>(q, form, A, copies, results.from(first));
  }
  return true;
}

/// Reflectors that leave the first `skipped` rows alone, as in a QR factorization of the others.
template <Scalar T>
struct Reflectors {
  Reflectors(Matrix<const T> A, Vector<const T> all_tau, Index skipped)
      : rows{std::min(skipped, A.rows), A.rows},
        tau(all_tau({0, std::min(all_tau.size, rows.size())})),
        vectors(A(rows, {0, tau.size})) {}

  void apply(Queue& q, Side side, Op op, Matrix<T> C) const {
    unmqr<T>(q, side, op, vectors, tau, side == Side::left ? C.row_block(rows) : C.col_block(rows));
  }

  void form(Queue& q, Matrix<T> Q) const {
    if (Q.empty()) return;
    const Range skipped{0, rows.begin};
    const auto inner = Q(rows, {rows.begin, Q.cols});
    lacpy<T>(q, strict_triangle(Uplo::lower), vectors, inner.col_block(vectors.all_cols()));
    ungqr<T>(q, inner, tau);
    laset<T>(q, {}, 0, 1, Q.row_block(skipped));
    laset<T>(q, {}, 0, 0, Q(rows, skipped));
  }

  Range rows;
  Vector<const T> tau;
  Matrix<const T> vectors;
};

/// Those of an upper triangle act on matrices with rows and columns reversed.
template <Scalar T>
Reflectors<T> tridiagonal_reflectors(Mirrored<const T> A, Vector<const T> tau) {
  if (A.uplo == Uplo::upper) return {reversed(A.stored), reversed(tau), 1};
  return {A.stored, tau, 1};
}

template <Scalar T>
Reflectors<T> bidiagonal_reflectors(BidiagonalFactor factor, Matrix<const T> A,
                                    Vector<const T> tau) {
  const bool is_wide = A.rows < A.cols;
  if (factor == BidiagonalFactor::p) return {adjoint(A), tau, is_wide ? 0 : 1};
  return {A, tau, is_wide ? 1 : 0};
}

}  // namespace

/// An upper triangle is a lower one with its rows and columns reversed.
template <Scalar T>
void hetrd(Queue& q, Mirrored<T> A, Vector<Real<T>> d, Vector<Real<T>> e, Vector<T> tau) {
  if (A.stored.empty()) return;
  require_column_major(A.stored);
  const bool is_upper = A.uplo == Uplo::upper;
  const auto turned = [&](auto view) { return is_upper ? reversed(view) : view; };
  const auto B = turned(A.stored);

  const kernels::Condensed<T> results{turned(d), turned(e), turned(tau)};
  Condenser<T> condenser(q, Form::tridiagonal, B, results);
  for (const Range panel : condenser.panels()) {
    if (reduce_as_tail(q, Form::tridiagonal, B, results, panel.begin)) return;
    const auto [L, R] = condenser.reduce(panel);
    const Range rest{panel.end, B.rows}, beyond{panel.size(), L.rows};
    blas::gemm<T>(q, -1, rows_forward(L.row_block(beyond)),
                  adjoint(rows_forward(R.row_block(beyond))), 1, turned(B(rest, rest)),
                  {blas::Trapezoid{A.uplo, Symmetry::hermitian}});
  }
}

template <Scalar T>
void unmtr(Queue& q, Side side, Op op, Mirrored<const T> A, Vector<const T> tau, Matrix<T> C) {
  tridiagonal_reflectors(A, tau).apply(q, side, op, A.uplo == Uplo::upper ? reversed(C) : C);
}

template <Scalar T>
void ungtr(Queue& q, Mirrored<const T> A, Vector<const T> tau, Matrix<T> Q) {
  tridiagonal_reflectors(A, tau).form(q, A.uplo == Uplo::upper ? reversed(Q) : Q);
}

template <Scalar T>
void gebrd(Queue& q, Matrix<T> A, Vector<Real<T>> d, Vector<Real<T>> e, Vector<T> tauq,
           Vector<T> taup) {
  if (A.empty()) return;
  require_column_major(A);
  if (A.rows < A.cols) std::swap(tauq, taup);  // a row comes first

  const kernels::Condensed<T> results{d, e, tauq, taup};
  Condenser<T> condenser(q, Form::bidiagonal, A, results);
  for (const Range panel : condenser.panels()) {
    if (reduce_as_tail(q, Form::bidiagonal, A, results, panel.begin)) return;
    const auto [L, R] = condenser.reduce(panel);
    blas::gemm<T>(q, -1, L.row_block({panel.size(), L.rows}),
                  adjoint(R.row_block({panel.size(), R.rows})), 1,
                  A({panel.end, A.rows}, {panel.end, A.cols}));
  }
}

template <Scalar T>
void unmbr(Queue& q, BidiagonalFactor factor, Side side, Op op, Matrix<const T> A,
           Vector<const T> tau, Matrix<T> C) {
  bidiagonal_reflectors(factor, A, tau).apply(q, side, op, C);
}

template <Scalar T>
void ungbr(Queue& q, BidiagonalFactor factor, Matrix<const T> A, Vector<const T> tau, Matrix<T> F) {
  bidiagonal_reflectors(factor, A, tau).form(q, factor == BidiagonalFactor::p ? adjoint(F) : F);
}

/// A panel and its update cover the active part from the panel on. The rows above and the columns
/// beyond get only one side of the similarity.
template <Scalar T>
void gehrd(Queue& q, Range active, Matrix<T> A, Vector<T> tau, Matrix<T> factors) {
  if (tau.empty()) return;
  require_column_major(A);
  const auto B = A(active, active);
  const auto active_tau = tau({active.begin, std::max(active.begin, active.end - 1)});
  Condenser<T> condenser(q, Form::hessenberg, B, {.tau = active_tau});
  const auto spare = q.workspace<T>(condense_block * condense_block);

  laset<T>(q, {}, 0, 0, as_column(tau));
  for (const Range panel : condenser.panels()) {
    const auto [L, R] = condenser.reduce(panel);
    blas::gemm<T>(q, -1, L, adjoint(R.row_block({panel.size(), R.rows})), 1,
                  B({panel.begin, B.rows}, {panel.end, B.cols}));

    const Range reflectors{panel.begin, std::min(panel.end, active_tau.size)};
    const Range first{0, reflectors.size()}, moved{active.begin + panel.begin, active.end};
    const auto V = even_columns(L).col_block(first);
    const auto F = factors.empty() ? spare.matrix(condense_block, condense_block)(first, first)
                                   : factors(first, reflectors);
    larft<T>(q, V, active_tau(reflectors), F);
    larfb<T>(q, Side::right, Op::none, V, F, A({0, moved.begin}, moved));
    larfb<T>(q, Side::left, Op::adjoint, V, F, A(moved, {active.end, A.cols}));
  }
}

template <Scalar T>
void unghr(Queue& q, Range active, Matrix<const T> A, Vector<const T> tau, Matrix<T> Q) {
  if (active.size() < A.rows) laset<T>(q, {}, 0, 1, Q);
  Reflectors<T>(A(active, active), tau({active.begin, tau.size}), 1).form(q, Q(active, active));
}

#define INSTANTIATE(T)                                                                           \
  template void hetrd<T>(Queue&, Mirrored<T>, Vector<Real<T>>, Vector<Real<T>>, Vector<T>);      \
  template void unmtr<T>(Queue&, Side, Op, Mirrored<const T>, Vector<const T>, Matrix<T>);       \
  template void ungtr<T>(Queue&, Mirrored<const T>, Vector<const T>, Matrix<T>);                 \
  template void gebrd<T>(Queue&, Matrix<T>, Vector<Real<T>>, Vector<Real<T>>, Vector<T>,         \
                         Vector<T>);                                                             \
  template void unmbr<T>(Queue&, BidiagonalFactor, Side, Op, Matrix<const T>, Vector<const T>,   \
                         Matrix<T>);                                                             \
  template void ungbr<T>(Queue&, BidiagonalFactor, Matrix<const T>, Vector<const T>, Matrix<T>); \
  template void gehrd<T>(Queue&, Range, Matrix<T>, Vector<T>, Matrix<T>);                        \
  template void unghr<T>(Queue&, Range, Matrix<const T>, Vector<const T>, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
