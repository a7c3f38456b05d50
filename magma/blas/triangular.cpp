// trsm and trmm, by recursion onto gemm.
#include "control/tuning.hpp"
#include "kernels/triangular/block.hpp"
#include "magma/blas/level2.hpp"
#include "magma/blas/level3.hpp"

namespace tephra::blas {
namespace {

using kernels::TriangularJob;

/// Splits A as [A11 0; A21 A22], where an upper A counts from its last row.
template <Scalar T>
void from_the_left(Queue& q, TriangularJob job, T alpha, Triangular<const T> A, Matrix<T> B) {
  const Index block = q.tuning<T>().level3.triangular.order();
  if (A.order() <= block) return kernels::triangular_block<T>(q, job, alpha, A, B);

  auto [first, second] = halves(A.order(), block);
  if (A.uplo == Uplo::upper) std::swap(first, second);
  const auto A11 = A.diagonal_block(first), A22 = A.diagonal_block(second);
  const auto A21 = A.stored(second, first);
  const auto B1 = B.row_block(first), B2 = B.row_block(second);
  if (job == TriangularJob::solve) {
    from_the_left<T>(q, job, alpha, A11, B1);
    gemm<T>(q, -1, A21, B1, alpha, B2);
    from_the_left<T>(q, job, 1, A22, B2);
  } else {
    from_the_left<T>(q, job, alpha, A22, B2);
    gemm<T>(q, alpha, A21, B1, 1, B2);
    from_the_left<T>(q, job, alpha, A11, B1);
  }
}

template <Scalar T>
void apply_triangular(Queue& q, TriangularJob job, Side side, T alpha, Triangular<const T> A,
                      Matrix<T> B) {
  if (side == Side::right) {
    A = transpose(A);
    B = transpose(B);
  }
  if (B.empty() || alpha == T{0}) return gemm<T>(q, 0, A.stored, B, 0, B);
  if (B.cols == 1 && B.batch.count == 1 && alpha == T{1}) {
    return job == TriangularJob::solve ? trsv<T>(q, A, first_column(B))
                                       : trmv<T>(q, A, first_column(B));
  }
  from_the_left(q, job, alpha, A, B);
}

}  // namespace

template <Scalar T>
void trmm(Queue& q, Side side, T alpha, Triangular<const T> A, Matrix<T> B) {
  apply_triangular(q, TriangularJob::multiply, side, alpha, A, B);
}

template <Scalar T>
void trsm(Queue& q, Side side, T alpha, Triangular<const T> A, Matrix<T> B) {
  apply_triangular(q, TriangularJob::solve, side, alpha, A, B);
}

#define INSTANTIATE(T)                                                    \
  template void trmm<T>(Queue&, Side, T, Triangular<const T>, Matrix<T>); \
  template void trsm<T>(Queue&, Side, T, Triangular<const T>, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::blas
