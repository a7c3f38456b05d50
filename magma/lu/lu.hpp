// General systems. These only enqueue, and take batches. Pivots count from 1.
#pragma once

#include "control/device_info.hpp"
#include "control/queue.hpp"
#include "control/view.hpp"

namespace tephra {

/// P A = L U in place, with partial pivoting, for a column-major A. A zero pivot sets `info`, and
/// the factorization goes on.
template <Scalar T>
void getrf(Queue& q, Matrix<T> A, Vector<magma_int_t> pivots, DeviceInfo info);

/// A = L U in place.
template <Scalar T>
void getrf_nopiv(Queue& q, Matrix<T> A, DeviceInfo info);

/// Solves op(A) X = B with A's factors. X replaces B. `pivots` is empty after getrf_nopiv.
template <Scalar T>
void getrs(Queue& q, Op op, Matrix<const T> LU, Vector<const magma_int_t> pivots, Matrix<T> B);

/// Replaces A's factors by its inverse. U has no zero on its diagonal.
template <Scalar T>
void getri(Queue& q, Matrix<T> LU, Vector<const magma_int_t> pivots);

}  // namespace tephra
