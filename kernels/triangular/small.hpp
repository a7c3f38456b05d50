// Triangular solves for small matrices, in one launch.
#pragma once

#include "kernels/batched/members.hpp"

namespace tephra::kernels {

#include "kernels/triangular/small_shared.cl"

template <Scalar T>
struct Substitutions {
  Triangular<const T> first;
  /// A view of the same matrix, which may be transposed.
  std::optional<Triangular<const T>> second{};
  Interchanges interchanges = Interchanges::never;  ///< forward before, or backward after
  Vector<const magma_int_t> pivots{};               ///< contiguous, and in range
  Vector<cl_int> failures{};  ///< if given, a member whose own is not 0 keeps its B
  bool inverts = false;       ///< B is taken for the identity, whatever it holds
};

/// Whether B's members are small enough for one launch, which only a GPU has.
template <Scalar T>
bool are_small(const Queue& q, const Substitutions<T>& solves, Matrix<T> B);

/// Returns false, having done nothing, unless they are.
template <Scalar T>
bool try_small_solves(Queue& q, T alpha, const Substitutions<T>& solves, Matrix<T> B);

/// Those of getrs and of potrs.
template <Scalar T>
Substitutions<T> with_lu(Op op, Matrix<const T> LU, Vector<const magma_int_t> pivots) {
  const Triangular<const T> L = unit_lower(LU), U{LU, Uplo::upper};
  const auto when = [&](Interchanges order) {
    return pivots.empty() ? Interchanges::never : order;
  };
  if (op == Op::none) return {L, U, when(Interchanges::before), pivots};
  return {apply(op, U), apply(op, L), when(Interchanges::after), pivots};
}

template <Scalar T>
Substitutions<T> with_cholesky(Triangular<const T> factor) {
  const auto L = factor.uplo == Uplo::lower ? factor : adjoint(factor);
  return {L, adjoint(L)};
}

}  // namespace tephra::kernels
