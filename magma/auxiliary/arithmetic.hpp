// Sums, diagonal scaling, traces and inner products of matrices. These only enqueue.
#pragma once

#include "kernels/auxiliary/arithmetic.hpp"
#include "magma/auxiliary/diagonal.hpp"
#include "magma/auxiliary/elementwise.hpp"

namespace tephra {

/// C = alpha A + beta B for a column-major C, which may be A or B. What has the factor 0 is not
/// read.
template <Scalar T>
void geam(Queue& q, T alpha, Matrix<const T> A, T beta, Matrix<const T> B, Matrix<T> C) {
  if (C.empty()) return;
  if (alpha == T{0} && beta == T{0}) return laset<T>(q, {}, 0, 0, C);
  if (alpha == T{0}) return kernels::combine<T>(q, beta, B, 0, B, C);
  kernels::combine<T>(q, alpha, A, beta, beta == T{0} ? A : B, C);
}

/// C = diag(d) A or A diag(d) over a band, where C may be A. The factors are of type T or real.
template <Scalar Factor, Scalar T>
void dgmm(Queue& q, Side side, Diagonals band, Vector<const Factor> d, Matrix<const T> A,
          Matrix<T> C) {
  if (C.empty()) return;
  if (side == Side::left) return kernels::scale_rows<Factor, T>(q, band, d, A, C);
  kernels::scale_rows<Factor, T>(q, band.transposed(), d, transpose(A), transpose(C));
}

template <Scalar T>
void adjoint_in_place(Queue& q, Matrix<T> A) {
  kernels::transposing_exchange<T>(q, strict_triangle(Uplo::lower), adjoint(A), A);
  if constexpr (is_complex<T>) lacpy<T>(q, {0, 0}, conjugate(A), A);
}

/// The sum of the diagonal. It takes no batch.
template <Scalar T>
void trace(Queue& q, Matrix<const T> A, Vector<T> result) {
  if (A.empty()) return laset<T>(q, {}, 0, 0, as_column(result));
  kernels::add_up<T>(q, as_column(diagonal_of(A)), std::nullopt, result);
}

/// The trace of A^H B. It takes no batch.
template <Scalar T>
void gedot(Queue& q, Matrix<const T> A, Matrix<const T> B, Vector<T> result) {
  if (A.empty()) return laset<T>(q, {}, 0, 0, as_column(result));
  kernels::add_up<T>(q, conjugate(A), B, result);
}

}  // namespace tephra
