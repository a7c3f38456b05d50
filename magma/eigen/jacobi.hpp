// Jacobi's method for the batches of members.hpp, which are not empty.
#pragma once

#include "control/transfer/device_info.hpp"

namespace tephra {

/// Of A's lower triangle. Z is square, or has no columns. A changes only if Z lies in it.
template <Scalar T>
void heevj(Queue& q, Matrix<const T> A, Vector<Real<T>> w, Matrix<T> Z, DeviceInfo info);

/// A = U diag(s) V^H, for an A that is not wide. A changes only if U or V lies in it.
template <Scalar T>
void gesvj(Queue& q, Matrix<const T> A, Vector<Real<T>> s, Matrix<T> U, Matrix<T> V,
           DeviceInfo info);

}  // namespace tephra
