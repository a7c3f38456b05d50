#include "magma/eigen/reductions_host.hpp"

namespace tephra::host {
namespace {

/// A host array that the device is to fill.
template <class T>
class Output {
 public:
  Output(Queue& q, std::span<T> host) : host_(host), device_(q, std::ssize(host), 1) {}

  Vector<T> vector() const { return device_.vector(); }
  void fetch() const { device_.copy_to(host_); }

 private:
  std::span<T> host_;
  DeviceMatrix<T> device_;
};

/// Replaces A by what `generate(A, tau, result)` forms on the device.
template <Scalar T, class Generate>
void replace(Queue& q, HostMatrix<T> A, Part part, std::span<const T> tau, Generate generate) {
  if (A.empty()) return;
  const DeviceMatrix<T> reflectors(q, A, part), scalars(q, tau), result(q, A.rows, A.cols);
  generate(reflectors.matrix(), scalars.vector(), result.matrix());
  result.copy_to(A);
}

/// A in the shape that gebrd saw, which tells where the reflectors start. What it gains is not
/// read.
template <Scalar T>
Matrix<const T> as_reduced(BidiagonalFactor factor, Index k, Matrix<T> A) {
  (factor == BidiagonalFactor::q ? A.cols : A.rows) = k;
  return A;
}

}  // namespace

template <Scalar T>
void hetrd(Queue& q, Uplo uplo, Matrix<T> A, std::span<Real<T>> d, std::span<Real<T>> e,
           std::span<T> tau) {
  const Output<Real<T>> diagonal(q, d), beside(q, e);
  const Output<T> scalars(q, tau);
  tephra::hetrd<T>(q, hermitian(uplo, A), diagonal.vector(), beside.vector(), scalars.vector());
  diagonal.fetch();
  beside.fetch();
  scalars.fetch();
}

template <Scalar T>
void hetrd(Queue& q, Uplo uplo, HostMatrix<T> A, std::span<Real<T>> d, std::span<Real<T>> e,
           std::span<T> tau) {
  const DeviceMatrix<T> copy(q, A, uplo);
  hetrd<T>(q, uplo, copy.matrix(), d, e, tau);
  copy.copy_to(A, uplo);
}

template <Scalar T>
void unmtr(Queue& q, Side side, Uplo uplo, Op op, HostMatrix<const T> A, std::span<const T> tau,
           HostMatrix<T> C) {
  if (C.empty()) return;
  const DeviceMatrix<T> reflectors(q, A, uplo), scalars(q, tau), product(q, C);
  tephra::unmtr<T>(q, side, op, hermitian(uplo, reflectors.matrix()), scalars.vector(),
                   product.matrix());
  product.copy_to(C);
}

template <Scalar T>
void ungtr(Queue& q, Uplo uplo, HostMatrix<T> A, std::span<const T> tau) {
  replace<T>(q, A, uplo, tau, [&](Matrix<T> reflectors, Vector<T> scalars, Matrix<T> Q) {
    tephra::ungtr<T>(q, hermitian(uplo, reflectors), scalars, Q);
  });
}

template <Scalar T>
void gebrd(Queue& q, HostMatrix<T> A, std::span<Real<T>> d, std::span<Real<T>> e, std::span<T> tauq,
           std::span<T> taup) {
  const DeviceMatrix<T> copy(q, A);
  const Output<Real<T>> diagonal(q, d), beside(q, e);
  const Output<T> left(q, tauq), right(q, taup);
  tephra::gebrd<T>(q, copy.matrix(), diagonal.vector(), beside.vector(), left.vector(),
                   right.vector());
  diagonal.fetch();
  beside.fetch();
  left.fetch();
  right.fetch();
  copy.copy_to(A);
}

template <Scalar T>
void unmbr(Queue& q, BidiagonalFactor factor, Side side, Op op, Index k, HostMatrix<const T> A,
           std::span<const T> tau, HostMatrix<T> C) {
  if (C.empty()) return;
  const DeviceMatrix<T> reflectors(q, A), scalars(q, tau), product(q, C);
  tephra::unmbr<T>(q, factor, side, op, as_reduced(factor, k, reflectors.matrix()),
                   scalars.vector(), product.matrix());
  product.copy_to(C);
}

template <Scalar T>
void ungbr(Queue& q, BidiagonalFactor factor, Index k, HostMatrix<T> A, std::span<const T> tau) {
  replace<T>(q, A, {}, tau, [&](Matrix<T> reflectors, Vector<T> scalars, Matrix<T> F) {
    tephra::ungbr<T>(q, factor, as_reduced(factor, k, reflectors), scalars, F);
  });
}

template <Scalar T>
void gehrd(Queue& q, Range active, HostMatrix<T> A, std::span<T> tau, Matrix<T> factors) {
  const DeviceMatrix<T> copy(q, A);
  const Output<T> scalars(q, tau);
  tephra::gehrd<T>(q, active, copy.matrix(), scalars.vector(), factors);
  scalars.fetch();
  copy.copy_to(A);
}

template <Scalar T>
void unghr(Queue& q, Range active, HostMatrix<T> A, std::span<const T> tau) {
  replace<T>(q, A, Uplo::lower, tau, [&](Matrix<T> reflectors, Vector<T> scalars, Matrix<T> Q) {
    tephra::unghr<T>(q, active, reflectors, scalars, Q);
  });
}

#define INSTANTIATE(T)                                                                        \
  template void hetrd<T>(Queue&, Uplo, Matrix<T>, std::span<Real<T>>, std::span<Real<T>>,     \
                         std::span<T>);                                                       \
  template void hetrd<T>(Queue&, Uplo, HostMatrix<T>, std::span<Real<T>>, std::span<Real<T>>, \
                         std::span<T>);                                                       \
  template void unmtr<T>(Queue&, Side, Uplo, Op, HostMatrix<const T>, std::span<const T>,     \
                         HostMatrix<T>);                                                      \
  template void ungtr<T>(Queue&, Uplo, HostMatrix<T>, std::span<const T>);                    \
  template void gebrd<T>(Queue&, HostMatrix<T>, std::span<Real<T>>, std::span<Real<T>>,       \
                         std::span<T>, std::span<T>);                                         \
  template void unmbr<T>(Queue&, BidiagonalFactor, Side, Op, Index, HostMatrix<const T>,      \
                         std::span<const T>, HostMatrix<T>);                                  \
  template void ungbr<T>(Queue&, BidiagonalFactor, Index, HostMatrix<T>, std::span<const T>); \
  template void gehrd<T>(Queue&, Range, HostMatrix<T>, std::span<T>, Matrix<T>);              \
  template void unghr<T>(Queue&, Range, HostMatrix<T>, std::span<const T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::host
