// The end of a reduction to tridiagonal or bidiagonal form, which works on full copies.
#pragma once

#include <array>

#include "kernels/condense/panel.hpp"

namespace tephra::kernels {

constexpr Index copies_for(Form form) { return form == Form::tridiagonal ? 1 : 2; }

/// Reduces all of A, which has up to the tuning's tail_order rows and columns, with a launch for
/// each reflector. It destroys `copies`: all of a Hermitian A twice over in the same memory, or
/// else A and its adjoint.
template <Scalar T>
void reduce_tail(Queue& q, Form form, Matrix<T> A, std::array<Matrix<T>, 2> copies,
                 Condensed<T> results);

/// The same in one launch, with a group for each member, or with the tuning's resident strips for a
/// single one. The first copy is not wide. Each copy's lower triangle gets what LAPACK would leave
/// there.
template <Scalar T>
void reduce_whole(Queue& q, Form form, std::array<Matrix<T>, 2> copies, Condensed<T> results);

}  // namespace tephra::kernels
