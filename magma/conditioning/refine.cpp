#include "magma/conditioning/refine.hpp"

#include <cmath>

#include "control/transfer/host_matrix.hpp"
#include "control/tuning.hpp"
#include "kernels/conditioning/sizes.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/auxiliary/permute.hpp"
#include "magma/blas/level2.hpp"
#include "magma/conditioning/estimate.hpp"
#include "magma/triangular/solve.hpp"

namespace tephra {
namespace {

constexpr int most_corrections = 5;

/// The matrix op(A), or the Hermitian one of which A holds a triangle.
template <Scalar T>
struct SystemMatrix {
  Matrix<const T> A;
  Op op;
  Part triangle;

  /// R -= op(A) X
  void subtract_product(Queue& q, Matrix<const T> X, Matrix<T> R) const {
    if (!triangle) return blas::gemm<T>(q, -1, apply(op, A), X, 1, R);
    if (X.cols > 1) return blas::hemm<T>(q, Side::left, -1, hermitian(*triangle, A), X, 1, R);
    blas::hemv<T>(q, -1, hermitian(*triangle, A), first_column(X), 1, first_column(R));
  }

  /// S = |op(A)| |X|, as real products with a panel of |A| at a time.
  void multiply_sizes(Queue& q, Matrix<const T> X, Matrix<Real<T>> S) const {
    using R = Real<T>;
    const Index n = A.rows, width = std::min(n, q.tuning<T>().level3.mirror_panel);
    const DeviceMatrix<R> panel(q, n, width), sizes_of_X(q, n, X.cols);
    const auto Y = sizes_of_X.matrix();
    kernels::sizes<T>(q, X, Y);
    laset<R>(q, {}, 0, 0, S);
    for (const Range cols : blocks(n, width)) {
      const Range rows{triangle == Uplo::lower ? cols.begin : 0,
                       triangle == Uplo::upper ? cols.end : n};
      const auto P = panel.corner(rows.size(), cols.size());
      triangle
          ? kernels::sizes_in_triangle<T>(q, *triangle, cols.begin - rows.begin, A(rows, cols), P)
          : kernels::sizes<T>(q, A(rows, cols), P);
      if (op == Op::none) blas::gemm<R>(q, 1, P, Y.row_block(cols), 1, S.row_block(rows));
      if (op != Op::none || triangle)
        blas::gemm<R>(q, 1, transpose(P), Y.row_block(rows), 1, S.row_block(cols));
    }
  }
};

/// `solve` multiplies by the inverse of A itself, in any of its three forms.
template <Scalar T>
void refine(Queue& q, const SystemMatrix<T>& system, const Product<T>& solve, Matrix<const T> B,
            Matrix<T> X, ErrorBounds<Real<T>> errors) {
  using Standing = kernels::Standing<Real<T>>;
  const FinerProducts whatever_the_mode;
  const DeviceMatrix<Real<T>> bounds(q, X.rows, X.cols);
  const DeviceMatrix<T> residuals(q, X.rows, X.cols);
  const auto R = residuals.matrix();
  const auto on_device = q.workspace<Standing>(X.cols);
  std::vector<Standing> standings;
  for (int corrections = 0;; ++corrections) {
    lacpy<T>(q, {}, B, R);
    system.subtract_product(q, X, R);
    system.multiply_sizes(q, X, bounds.matrix());
    kernels::judge_residuals<T>(q, B, X, R, bounds.matrix(), corrections == 0, on_device.vector());
    standings = download(q, on_device.vector());
    if (corrections == most_corrections ||
        std::ranges::none_of(standings, &Standing::needs_correction)) {
      break;
    }
    solve(system.op, R, R.all_rows());
    geadd<T, T>(q, 1, R, X);
  }

  // The error is at most |inverse(op(A))| bounds, whose largest element is the 1-norm of
  // diag(bounds) inverse(op(A))^H. A conjugation does not change that.
  const auto norms =
      estimate_weighted_norms<T>(q, bounds.matrix(), [&](Op op, Matrix<T> V, Range nonzero) {
        solve((op == Op::none) == (system.op == Op::none) ? Op::adjoint : Op::none, V, nonzero);
      });
  for (size_t j = 0; j < standings.size(); ++j) {
    const Real<T> size = standings[j].largest_unknown;
    errors.forward[j] = size == 0 ? norms[j] : norms[j] / size;
    errors.backward[j] = standings[j].backward_error;
  }
}

template <class R>
void report_no_errors(ErrorBounds<R> errors) {
  std::ranges::fill(errors.forward, 0);
  std::ranges::fill(errors.backward, 0);
}

}  // namespace

template <Scalar T>
void gerfs(Queue& q, Op op, Matrix<const T> A, Matrix<const T> LU,
           std::span<const magma_int_t> pivots, Matrix<const T> B, Matrix<T> X,
           ErrorBounds<Real<T>> errors) {
  if (X.empty()) return report_no_errors(errors);
  const auto swaps = q.workspace<magma_int_t>(A.rows);
  hand_over(q, std::vector(pivots.begin(), pivots.end()), swaps.vector());
  const auto solve = [&](Op form, Matrix<T> V, Range nonzero) {
    if (form == Op::none) interchange_rows<T>(q, V, 0, swaps.vector(), Order::forward);
    substitute<T>(q, kernels::with_lu<T>(form, LU, {}), V,
                  form == Op::none ? V.all_rows() : nonzero);
    if (form != Op::none) interchange_rows<T>(q, V, 0, swaps.vector(), Order::backward);
  };
  refine<T>(q, {A, op, {}}, solve, B, X, errors);
}

template <Scalar T>
void porfs(Queue& q, Uplo uplo, Matrix<const T> A, Matrix<const T> factor, Matrix<const T> B,
           Matrix<T> X, ErrorBounds<Real<T>> errors) {
  if (X.empty()) return report_no_errors(errors);
  const auto solve = [&](Op, Matrix<T> V, Range nonzero) {
    substitute<T>(q, kernels::with_cholesky<T>({factor, uplo}), V, nonzero);
  };
  refine<T>(q, {A, Op::none, uplo}, solve, B, X, errors);
}

#define INSTANTIATE(T)                                                                    \
  template void gerfs<T>(Queue&, Op, Matrix<const T>, Matrix<const T>,                    \
                         std::span<const magma_int_t>, Matrix<const T>, Matrix<T>,        \
                         ErrorBounds<Real<T>>);                                           \
  template void porfs<T>(Queue&, Uplo, Matrix<const T>, Matrix<const T>, Matrix<const T>, \
                         Matrix<T>, ErrorBounds<Real<T>>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
