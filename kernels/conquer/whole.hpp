// Divide and conquer for a batch of small matrices, in one launch.
#pragma once

#include "control/queue/queue.hpp"
#include "control/views/view.hpp"

namespace tephra::kernels {

/// Tridiagonal matrices, or upper bidiagonal ones if `squared`. They are finite, with norms from 1
/// to a sixteenth of the largest number.
template <class R>
struct SmallMatrices {
  bool squared;
  Vector<const R> d, e;
  /// One for each member, by which its values are multiplied. There may be none.
  Vector<const R> factors{};
  /// Not 0 if they are the diagonal blocks of one matrix, of which the last has this order. The
  /// other bidiagonal ones end in a padding row, whose value is given as -1.
  Index last_order = 0;
};

/// The first column of `results` gets the values, ascending. If it has three, the others get the
/// first and last rows of the right vectors. Either side's vectors may have no columns.
template <class R>
void conquer_whole(Queue& q, const SmallMatrices<R>& matrices, Matrix<R> results, Matrix<R> left,
                   Matrix<R> right);

}  // namespace tephra::kernels
