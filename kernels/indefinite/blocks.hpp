// The small steps with a factorization L D L^H or L D L^T that lies in a lower triangle.
#pragma once

#include "control/transfer/device_info.hpp"
#include "kernels/shared.hpp"

namespace tephra::kernels {

#include "kernels/indefinite/pivot_shared.cl"

/// A = L D L^H without pivoting, for an order up to the tuning's unpivoted_order.
template <Scalar T>
void unpivoted_block(Queue& q, Matrix<T> A, DeviceInfo info);

/// B = inverse(D) B. There is a step for each column, or none if D is diagonal.
template <Scalar T>
void divide_by_pivots(Queue& q, Symmetry symmetry, Matrix<const T> factor, cl_mem steps,
                      Matrix<T> B);

/// P = the part of L below the diagonal in these columns, from their first row on, with all their
/// interchanges made. They may start or end within a pair.
template <Scalar T>
void triangular_panel(Queue& q, Matrix<const T> factor, cl_mem steps, Range columns, Matrix<T> P);

}  // namespace tephra::kernels
