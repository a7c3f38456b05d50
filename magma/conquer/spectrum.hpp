// Divide and conquer in two passes: all the values first, then any of the vectors. It does the job
// of LAPACK's laed0 and lasd0.
#pragma once

#include <cmath>

#include "control/transfer/host_matrix.hpp"
#include "magma/conquer/tree.hpp"

namespace tephra::conquer {

struct Sides {
  bool left, right;
};

/// The values of a tridiagonal or upper bidiagonal matrix, and the solved secular equations from
/// which its vectors follow.
template <class R>
class Spectrum {
 public:
  /// d has n > 0 elements and e has n - 1, all finite. Waits once for each level. It can form the
  /// vectors of the `sides` alone.
  Spectrum(Queue& q, Problem problem, const std::vector<R>& d, const std::vector<R>& e,
           Sides sides);

  /// Ascending.
  std::vector<R> values() const { return tree_.values(); }

  /// The columns of each become the vectors of values() from `first` on. Eigenvectors are right
  /// ones. One of the two may be empty; otherwise their sizes agree. Only enqueues.
  void form_vectors(Index first, Matrix<R> left, Matrix<R> right) const;

 private:
  class Builder;

  void solve_leaves();
  void solve_level(Index level);
  kernels::SecularEquations<R> equations(Index level) const;
  Range entries_of(Index level) const { return {level * n_, (level + 1) * n_}; }

  Queue& q_;
  Index n_;
  bool squared_;
  MergeTree<R> tree_;
  Index levels_;
  DeviceMatrix<R> left_leaves_, right_leaves_;  ///< the stacks of their vectors
  // Each level has room for n rows in these.
  Workspace<R> tables_;
  Workspace<kernels::PoleSpan> spans_;
  Workspace<kernels::StackRow> rows_;
  Workspace<kernels::ColumnMove<R>> moves_;
};

template <class R>
bool all_finite(const std::vector<R>& x) {
  return std::all_of(x.begin(), x.end(), [](R element) { return std::isfinite(element); });
}

}  // namespace tephra::conquer
