// Factorizations of a matrix that is dealt out by block columns. Its buffers may lie by rows or by
// columns. These wait for the results that go to the host, and return LAPACK's info.
#pragma once

#include "magma/distributed/matrix.hpp"

namespace tephra::distributed {

/// P A = L U, with partial pivoting.
template <Scalar T>
Index getrf(const Team& team, const DealtMatrix<T>& A, std::span<magma_int_t> pivots);

/// A = Q R.
template <Scalar T>
Index geqrf(const Team& team, const DealtMatrix<T>& A, std::span<T> tau);

/// A = U^H U. The block rows of a lower triangle are the block columns of its transpose.
template <Scalar T>
Index potrf(const Team& team, const DealtMatrix<T>& A);

}  // namespace tephra::distributed
