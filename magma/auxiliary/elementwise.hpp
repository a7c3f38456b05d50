// Copying, setting and scaling on views. These only enqueue, and take batches.
#pragma once

#include "kernels/auxiliary/elementwise.hpp"

namespace tephra {

/// B = A. A transposed view makes it a transposition, and another precision a conversion. If
/// `overflow` is given, it becomes 1 when a part of an element is too large for B.
template <Scalar Source, Scalar T = Source>
void lacpy(Queue& q, Diagonals band, Matrix<const Source> A, Matrix<T> B,
           Vector<cl_int> overflow = {});

/// B += alpha A. With alpha = 0, A is not read.
template <Scalar Source, Scalar T = Source>
void geadd(Queue& q, T alpha, Matrix<const Source> A, Matrix<T> B);

template <Scalar T>
void laset(Queue& q, Diagonals band, T off_diagonal, T diagonal, Matrix<T> A);

/// A *= to / from, in steps where that quotient would overflow or underflow.
template <Scalar T>
void lascl(Queue& q, Diagonals band, Real<T> from, Real<T> to, Matrix<T> A);

/// Fills the other triangle. The diagonal is left as it is.
template <Scalar T>
void symmetrize(Queue& q, Mirrored<T> A);

template <Scalar T>
void transpose_in_place(Queue& q, Matrix<T> A);

}  // namespace tephra
