// Batches of eigenproblems and singular value problems. These only enqueue, and the number of their
// launches does not depend on that of the members. A member's info is 1 if it holds a NaN or an
// Inf, and 2 if it did not converge.
#pragma once

#include "control/transfer/device_info.hpp"
#include "magma/eigen/hermitian.hpp"

namespace tephra {

/// The vectors replace A. Without them, A is unchanged.
template <Scalar T>
void heevd_members(Queue& q, EigenJob job, Mirrored<T> A, Vector<Real<T>> w, DeviceInfo info);

/// U and VT are as for gesvd. A changes only if one of them lies in it.
template <Scalar T>
void gesvd_members(Queue& q, Matrix<const T> A, Vector<Real<T>> s, Matrix<T> U, Matrix<T> VT,
                   DeviceInfo info);

/// heevd_members by a GPU's groups, each of which reduces a member and then divides and conquers.
/// It reads A's lower triangle. Z is square, or has no columns. There need be no infos.
template <Scalar T>
void heevd_in_groups(Queue& q, Matrix<const T> A, Vector<Real<T>> w, Matrix<T> Z,
                     DeviceInfo info = {});

}  // namespace tephra
