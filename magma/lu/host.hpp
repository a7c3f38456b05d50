// General systems on host arrays. Each returns LAPACK's info.
#pragma once

#include "control/host_matrix.hpp"

namespace tephra::host {

template <Scalar T>
Index getrf(Queue& q, HostMatrix<T> A, std::span<magma_int_t> pivots);

template <Scalar T>
Index getrf_nopiv(Queue& q, HostMatrix<T> A);

template <Scalar T>
Index getrs(Queue& q, Op op, HostMatrix<const T> LU, std::span<const magma_int_t> pivots,
            HostMatrix<T> B);

template <Scalar T>
Index gesv(Queue& q, HostMatrix<T> A, std::span<magma_int_t> pivots, HostMatrix<T> B);

template <Scalar T>
Index getri(Queue& q, HostMatrix<T> LU, std::span<const magma_int_t> pivots);

}  // namespace tephra::host
