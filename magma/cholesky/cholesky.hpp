// Hermitian positive definite systems.
#pragma once

#include "control/device_info.hpp"
#include "control/queue.hpp"
#include "control/view.hpp"

namespace tephra {

/// A = L L^H or U^H U, in place.
template <Scalar T>
void potrf(Queue& q, Uplo uplo, Matrix<T> A, DeviceInfo info);

/// Solves A X = B with potrf's factor. X replaces B.
template <Scalar T>
void potrs(Queue& q, Triangular<const T> factor, Matrix<T> B);

}  // namespace tephra
