// Kernels that write each element of a band once.
#pragma once

#include "control/queue/queue.hpp"
#include "kernels/auxiliary/tiling.hpp"
#include "kernels/shared.hpp"

namespace tephra::kernels {

#include "kernels/auxiliary/elementwise_shared.cl"

template <Scalar T>
struct Update {
  Operation operation;
  Diagonals band{};
  T alpha{}, diagonal{};
  Vector<const Index> source_rows{};
  Vector<cl_int> overflow{};  ///< if given, set to 1 when an element of A is too large for B
};

/// An operation that has no A is given B for it.
template <Scalar Source, Scalar T>
void elementwise(Queue& q, Update<T> update, Matrix<const Source> A, Matrix<T> B);

/// B = A, for one that lies by rows and one that lies by columns.
template <Scalar T>
void transposing_copy(Queue& q, Diagonals band, Matrix<const T> A, Matrix<T> B);

/// The same both ways.
template <Scalar T>
void transposing_exchange(Queue& q, Diagonals band, Matrix<T> A, Matrix<T> B);

void empty(Queue& q, cl_mem A, cl_mem B, cl_mem C);

}  // namespace tephra::kernels

/// Applies a macro to each pair of a double and a single precision, in both orders.
#define FOR_EACH_CONVERSION(apply)                               \
  apply(double, float) apply(float, double)                      \
      apply(::tephra::Complex<double>, ::tephra::Complex<float>) \
          apply(::tephra::Complex<float>, ::tephra::Complex<double>)
