#include "magma/conditioning/condition.hpp"

#include <cmath>
#include <limits>

#include "magma/conditioning/estimate.hpp"
#include "magma/indefinite/indefinite.hpp"
#include "magma/triangular/solve.hpp"

namespace tephra {
namespace {

/// LAPACK rescales within its solves, which makes them serial. Here the vectors have one scale.
/// A solve then meets numbers from scale / |A| to scale cond(A) / min(|A|, 1), so the first scale
/// keeps them moderate. After an overflow, the least scale that loses no digits gets a turn.
template <Scalar T>
Real<T> reciprocal_condition(Queue& q, Index n, Real<T> anorm, const Product<T>& inverse) {
  using R = Real<T>;
  if (n == 0) return 1;
  if (anorm == 0 || !std::isfinite(anorm)) return 0;
  const R size = std::ldexp(R{1}, std::ilogb(anorm));
  const R least =
      std::numeric_limits<R>::min() / std::numeric_limits<R>::epsilon() * std::max<R>(1, size);
  R scale = std::max(least, std::min<R>(1, size));
  R norm = estimate_norm<T>(q, n, inverse, scale);
  if (std::isinf(norm) && scale > least) {
    scale = least;
    norm = estimate_norm<T>(q, n, inverse, scale);
  }
  return norm > 0 ? scale / anorm / norm : 0;
}

/// Any other Inf in the factors reaches the solves' results, but they only divide by a pivot.
template <Scalar T>
bool has_infinite_pivot(Queue& q, kernels::Measured<T> pivots) {
  return count_nonfinite<T>(q, pivots).infs > 0;
}

/// The infinity norm is the 1-norm of the adjoint.
Op in_norm(Norm norm, Op op) {
  return (norm == Norm::one) == (op == Op::none) ? Op::none : Op::adjoint;
}

template <Scalar T>
Real<T> triangle_norm(Queue& q, Norm norm, Triangular<const T> A) {
  if (norm == Norm::one) A = transpose(A);
  if (A.diag == Diag::non_unit)
    return kernels::largest_row_sum<T>(q, {A.stored, one_sided(A.uplo)});
  return 1 + kernels::largest_row_sum<T>(q, {A.stored, strict_triangle(A.uplo)});
}

}  // namespace

/// The pivots change neither norm of the inverse.
template <Scalar T>
Real<T> gecon(Queue& q, Norm norm, Matrix<const T> LU, Real<T> anorm) {
  if (has_infinite_pivot<T>(q, {LU, {0, 0}})) return 0;
  return reciprocal_condition<T>(q, LU.rows, anorm, [&](Op op, Matrix<T> X, Range nonzero) {
    substitute<T>(q, kernels::with_lu<T>(in_norm(norm, op), LU, {}), X, nonzero);
  });
}

template <Scalar T>
Real<T> pocon(Queue& q, Triangular<const T> factor, Real<T> anorm) {
  if (has_infinite_pivot<T>(q, {factor.stored, {0, 0}})) return 0;
  return reciprocal_condition<T>(q, factor.order(), anorm, [&](Op, Matrix<T> X, Range nonzero) {
    substitute<T>(q, kernels::with_cholesky<T>(factor), X, nonzero);
  });
}

template <Scalar T>
Real<T> trcon(Queue& q, Norm norm, Triangular<const T> A) {
  const Real<T> anorm = triangle_norm<T>(q, norm, A);
  return reciprocal_condition<T>(q, A.order(), anorm, [&](Op op, Matrix<T> X, Range nonzero) {
    substitute<T>(q, apply(in_norm(norm, op), A), X, nonzero);
  });
}

template <Scalar T>
Real<T> hecon(Queue& q, Mirrored<const T> factor, std::span<const magma_int_t> pivots,
              Real<T> anorm) {
  if (has_infinite_pivot<T>(q, {factor.stored, one_sided(factor.uplo, 1), factor.symmetry}))
    return 0;
  if (factor.order() == 0) return 1;
  const auto solve = repeated_hetrs<T>(q, factor, pivots);
  return reciprocal_condition<T>(q, factor.order(), anorm,
                                 [&](Op op, Matrix<T> X, Range) { solve(op, X); });
}

#define INSTANTIATE(T)                                               \
  template Real<T> gecon<T>(Queue&, Norm, Matrix<const T>, Real<T>); \
  template Real<T> pocon<T>(Queue&, Triangular<const T>, Real<T>);   \
  template Real<T> trcon<T>(Queue&, Norm, Triangular<const T>);      \
  template Real<T> hecon<T>(Queue&, Mirrored<const T>, std::span<const magma_int_t>, Real<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
