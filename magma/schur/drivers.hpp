// The Schur form and the eigenvectors of any square matrix. Matrices are column-major, and those
// that are not wanted are empty. A NaN or an Inf gives info = n and NaN values, and changes nothing
// else. A smaller info changes no matrix either, and only the values from there on have converged.
#pragma once

#include "control/transfer/host_matrix.hpp"
#include "kernels/batched/members.hpp"
#include "magma/schur/eigenvalues.hpp"

namespace tephra {

/// A = Z S Z^H. S replaces A in the last step, so a failure leaves A intact. If there is a
/// selection, those eigenvalues come first, and info is n + 1 if two were too close to exchange, or
/// n + 2 if rounding has since changed what it selects. Waits.
template <Scalar T>
Eigenvalues<T> gees(Queue& q, const Selection<T>& selection, Matrix<T> A, Matrix<T> Z);

/// Which of the eigenvalues a selection takes, with both of a pair.
template <Scalar T>
std::vector<bool> marks_of(const Selection<T>& selection, const Eigenvalues<T>& eigenvalues);

/// Sets gees's info and count, for the eigenvalues after a reordering.
template <Scalar T>
void check_sorting(const Selection<T>& selection, bool is_reordered, Eigenvalues<T>& eigenvalues);

/// Waits.
template <Scalar T>
Eigenvalues<T> geev(Queue& q, Matrix<const T> A, Matrix<T> VL, Matrix<T> VR);

namespace host {

template <Scalar T>
Eigenvalues<T> gees(Queue& q, const Selection<T>& selection, HostMatrix<T> A, HostMatrix<T> Z);

template <Scalar T>
Eigenvalues<T> geev(Queue& q, HostMatrix<const T> A, HostMatrix<T> VL, HostMatrix<T> VR);

}  // namespace host

namespace batched {

/// For small matrices. wi is empty for complex matrices. A member's info is 1 if it holds a NaN or
/// an Inf, and 2 if it did not converge. Only enqueues.
template <Scalar T>
void geev(Queue& q, const Members<const T>& A, const Members<T>& w, const Members<T>& wi,
          const Members<T>& VL, const Members<T>& VR, Infos infos);

}  // namespace batched
}  // namespace tephra
