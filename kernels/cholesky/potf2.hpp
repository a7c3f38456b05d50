// The diagonal blocks of the Cholesky factorization.
#pragma once

#include "control/device_info.hpp"
#include "control/queue.hpp"
#include "control/view.hpp"

namespace tephra::kernels {

/// A = L L^H in A's lower triangle, for an order up to the tuning's potf2_order().
template <Scalar T>
void potf2(Queue& q, Matrix<T> A, DeviceInfo info);

}  // namespace tephra::kernels
