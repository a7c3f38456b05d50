// Products with Q, pivoted QR and least squares on host arrays, with LAPACK's meanings. Each waits.
// Unless it is streamed, it writes to the caller's arrays only once the device's work has
// succeeded.
#pragma once

#include "control/transfer/host_matrix.hpp"
#include "magma/least_squares/least_squares.hpp"

namespace tephra::host {

// A holds just the tau.size() reflectors: as columns for unmqr and unmql, as rows for unmlq.
template <Scalar T>
Index unmqr(Queue& q, Side side, Op op, HostMatrix<const T> A, std::span<const T> tau,
            HostMatrix<T> C);
template <Scalar T>
Index unmlq(Queue& q, Side side, Op op, HostMatrix<const T> A, std::span<const T> tau,
            HostMatrix<T> C);
template <Scalar T>
Index unmql(Queue& q, Side side, Op op, HostMatrix<const T> A, std::span<const T> tau,
            HostMatrix<T> C);

template <Scalar T>
Index ungqr(Queue& q, HostMatrix<T> A, std::span<const T> tau);
template <Scalar T>
Index unglq(Queue& q, HostMatrix<T> A, std::span<const T> tau);

template <Scalar T>
Index geqp3(Queue& q, HostMatrix<T> A, std::span<magma_int_t> jpvt, std::span<T> tau);

/// B has max(m, n) rows.
template <Scalar T>
Index gels(Queue& q, Op op, HostMatrix<T> A, HostMatrix<T> B);

/// Likewise. Returns the rank, since it has no info but 0.
template <Scalar T>
Index gelsy(Queue& q, HostMatrix<T> A, HostMatrix<T> B, std::span<magma_int_t> jpvt, Real<T> rcond);

template <Scalar T>
RankAndInfo gelsd(Queue& q, HostMatrix<const T> A, HostMatrix<T> B, std::span<Real<T>> s,
                  Real<T> rcond);

}  // namespace tephra::host
