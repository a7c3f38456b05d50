#include "magma/auxiliary/norms.hpp"

namespace tephra {
namespace {

template <Scalar T>
Real<T> measure(Queue& q, Norm norm, kernels::Measured<T> A) {
  switch (norm) {
    case Norm::one:
      return kernels::largest_row_sum(q, A.transposed());
    case Norm::infinity:
      return kernels::largest_row_sum(q, A);
    case Norm::max:
      return kernels::largest_modulus(q, A);
    default:
      return kernels::root_of_squares(q, A);
  }
}

}  // namespace

template <Scalar T>
Real<T> lange(Queue& q, Norm norm, Matrix<const T> A) {
  return measure<T>(q, norm, {A});
}

template <Scalar T>
Real<T> lanhe(Queue& q, Norm norm, Mirrored<const T> A) {
  return measure<T>(q, norm, {A.stored, one_sided(A.uplo), A.symmetry});
}

#define INSTANTIATE(T)                                      \
  template Real<T> lange<T>(Queue&, Norm, Matrix<const T>); \
  template Real<T> lanhe<T>(Queue&, Norm, Mirrored<const T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
