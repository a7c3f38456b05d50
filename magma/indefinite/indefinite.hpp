// Hermitian and complex symmetric systems that need not be definite. For a symmetric matrix, read
// ^T for ^H. None of these takes a batch.
#pragma once

#include <functional>
#include <span>

#include "control/transfer/device_info.hpp"

namespace tephra {

/// A = L D L^H or U D U^H by Bunch and Kaufman's pivoting, with LAPACK's storage and pivots. Waits,
/// and returns LAPACK's info. A's view is not conjugated.
template <Scalar T>
Index hetrf(Queue& q, Mirrored<T> A, std::span<magma_int_t> pivots);

/// Whether hetrf could have left these pivots.
bool are_hetrf_pivots(Uplo uplo, std::span<const magma_int_t> pivots);

/// Solves A X = B with hetrf's results. X replaces B. Only enqueues.
template <Scalar T>
void hetrs(Queue& q, Mirrored<const T> factor, std::span<const magma_int_t> pivots, Matrix<T> B);

/// Solves with A or its adjoint, in some order of the rows and columns. Where there is room, it
/// keeps a copy of the factor in a form that takes far fewer launches. A is not empty.
template <Scalar T>
std::function<void(Op, Matrix<T>)> repeated_hetrs(Queue& q, Mirrored<const T> factor,
                                                  std::span<const magma_int_t> pivots);

/// hetrf, then hetrs if D is not singular.
template <Scalar T>
Index hesv(Queue& q, Mirrored<T> A, std::span<magma_int_t> pivots, Matrix<T> B);

/// Replaces hetrf's factor by that triangle of the inverse, with workspace of A's size. Waits for
/// LAPACK's info, which names a pivot of order 1 that is zero. Only the last launch writes A.
template <Scalar T>
Index hetri(Queue& q, Mirrored<T> A, std::span<const magma_int_t> pivots);

/// A = L D L^H or U^H D U, with a real diagonal D and a unit triangle. Waits, and returns the
/// position of the first pivot that is zero or NaN, or 0.
template <Scalar T>
Index hetrf_nopiv(Queue& q, Uplo uplo, Matrix<T> A);

/// Solves A X = B with hetrf_nopiv's factor. X replaces B. Only enqueues.
template <Scalar T>
void hetrs_nopiv(Queue& q, Uplo uplo, Matrix<const T> factor, Matrix<T> B);

}  // namespace tephra
