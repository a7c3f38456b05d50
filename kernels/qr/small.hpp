// QR and least squares for a batch of small matrices, in one launch. Both return false, having done
// nothing, unless the members are small and on a GPU. They are not empty.
#pragma once

#include "control/transfer/device_info.hpp"

namespace tephra::kernels {

template <Scalar T>
bool try_small_qr(Queue& q, Matrix<T> A, Vector<T> tau);

/// gels, for an A that is not wide.
template <Scalar T>
bool try_small_least_squares(Queue& q, Matrix<T> A, Matrix<T> B, DeviceInfo info);

}  // namespace tephra::kernels
