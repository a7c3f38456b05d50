// The real tridiagonal eigenproblem and bidiagonal SVD, by divide and conquer.
//
// Both wait for the values, which are the same bit for bit whichever vectors are asked for, and
// only enqueue the work on the vectors. They return 0, or 1 with nothing changed if d or e holds a
// NaN or an Inf; they scale for themselves, and cannot fail to converge. d and e are contiguous,
// and e's first n - 1 elements are read. The vectors may have any strides, and take 3 n^2 / 2
// elements of workspace; the values alone take O(n log n). Neither takes a batch.
#pragma once

#include "magma/conquer/graded.hpp"

namespace tephra {

/// d becomes all the eigenvalues, ascending, of the symmetric matrix with diagonal d and
/// off-diagonal e. Z has n rows, or is empty; its column j becomes the vector of d[first + j].
template <std::floating_point R>
Index stedc(Queue& q, Vector<R> d, Vector<const R> e, Matrix<R> Z = {}, Index first = 0);

/// B = U diag(d) VT with d descending, for the B with diagonal d and e on its `uplo` side. Each of
/// U and VT is n x n, or empty if it is not wanted. As in LAPACK, a small matrix always gets the
/// best accuracy, and values without vectors theirs.
template <std::floating_point R>
Index bdsdc(Queue& q, Uplo uplo, Vector<R> d, Vector<const R> e, Matrix<R> U, Matrix<R> VT,
            RelativeAccuracy accuracy = RelativeAccuracy::values);

}  // namespace tephra
