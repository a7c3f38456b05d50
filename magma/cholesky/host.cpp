#include "magma/cholesky/host.hpp"

#include "magma/cholesky/cholesky.hpp"
#include "magma/streamed/streamed.hpp"
#include "magma/triangular/inverse.hpp"
#include "magma/triangular/staged.hpp"

namespace tephra::host {

template <Scalar T>
Index potrf(Queue& q, Uplo uplo, HostMatrix<T> A) {
  const auto whole = [&] {
    return on_triangle(q, uplo, A, [&](Matrix<T> dA) { return tephra::potrf<T>(q, uplo, dA); });
  };
  return whole_or_streamed(q, {device_bytes(A)}, whole,
                           [&] { return streamed::potrf<T>(q, uplo, A); });
}

template <Scalar T>
Index potrs(Queue& q, Uplo uplo, HostMatrix<const T> factor, HostMatrix<T> B) {
  if (B.empty()) return 0;
  const auto whole = [&] {
    const DeviceMatrix<T> dA(q, factor, uplo), dB(q, B);
    tephra::potrs<T>(q, {dA.matrix(), uplo}, dB.matrix());
    dB.copy_to(B);
    return 0;
  };
  return whole_or_streamed(q, {device_bytes(factor), device_bytes(B)}, whole,
                           [&] { return streamed::potrs<T>(q, uplo, factor, B); });
}

template <Scalar T>
Index posv(Queue& q, Uplo uplo, HostMatrix<T> A, HostMatrix<T> B) {
  const auto whole = [&] {
    return on_system(q, uplo, A, B,
                     [&](Matrix<T> dA, Matrix<T> dB) { return tephra::posv<T>(q, uplo, dA, dB); });
  };
  return whole_or_streamed(q, {device_bytes(A), device_bytes(B)}, whole,
                           [&] { return streamed::posv<T>(q, uplo, A, B); });
}

template <Scalar T>
Index potri(Queue& q, Uplo uplo, HostMatrix<T> A) {
  return on_triangle(q, uplo, A, [&](Matrix<T> dA) { return tephra::potri<T>(q, uplo, dA); });
}

template <Scalar T>
Index trtri(Queue& q, Uplo uplo, Diag diag, HostMatrix<T> A) {
  return on_triangle(q, uplo, A, [&](Matrix<T> dA) { return tephra::trtri<T>(q, uplo, diag, dA); });
}

template <Scalar T>
Index lauum(Queue& q, Uplo uplo, HostMatrix<T> A) {
  return on_triangle(q, uplo, A, [&](Matrix<T> dA) {
    tephra::lauum<T>(q, {dA, uplo});
    return Index{0};
  });
}

#define INSTANTIATE(T)                                                       \
  template Index potrf<T>(Queue&, Uplo, HostMatrix<T>);                      \
  template Index potrs<T>(Queue&, Uplo, HostMatrix<const T>, HostMatrix<T>); \
  template Index posv<T>(Queue&, Uplo, HostMatrix<T>, HostMatrix<T>);        \
  template Index potri<T>(Queue&, Uplo, HostMatrix<T>);                      \
  template Index trtri<T>(Queue&, Uplo, Diag, HostMatrix<T>);                \
  template Index lauum<T>(Queue&, Uplo, HostMatrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::host
