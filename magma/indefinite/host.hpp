// Indefinite systems on host arrays. Each returns LAPACK's info, and writes only A's stored
// triangle.
#pragma once

#include "magma/indefinite/indefinite.hpp"
#include "magma/triangular/staged.hpp"

namespace tephra::host {

template <Scalar T>
Index hetrf(Queue& q, Uplo uplo, Symmetry symmetry, HostMatrix<T> A,
            std::span<magma_int_t> pivots) {
  return on_triangle(q, uplo, A, [&](Matrix<T> dA) {
    return tephra::hetrf<T>(q, {dA, uplo, symmetry}, pivots);
  });
}

template <Scalar T>
Index hesv(Queue& q, Uplo uplo, Symmetry symmetry, HostMatrix<T> A, std::span<magma_int_t> pivots,
           HostMatrix<T> B) {
  return on_system(q, uplo, A, B, [&](Matrix<T> dA, Matrix<T> dB) {
    return tephra::hesv<T>(q, {dA, uplo, symmetry}, pivots, dB);
  });
}

template <Scalar T>
Index hetrf_nopiv(Queue& q, Uplo uplo, HostMatrix<T> A) {
  return on_triangle(q, uplo, A, [&](Matrix<T> dA) { return tephra::hetrf_nopiv<T>(q, uplo, dA); });
}

}  // namespace tephra::host
