// LAPACK's laqr5: a sweep of the multishift QR iteration, with several chains of bulges.
#pragma once

#include <vector>

#include "control/queue/queue.hpp"
#include "control/tuning/schur.hpp"
#include "kernels/shared.hpp"

namespace tephra::kernels {

#include "kernels/schur/sweep_shared.cl"

/// For a real matrix, the two are real, or conjugates.
template <class R>
struct Shifts {
  Complex<R> first, second;
};

/// Its calls only enqueue.
template <Scalar T>
class Sweeper {
 public:
  Sweeper(Queue& q, const SchurTuning& tuning);

  /// H = U^H H U and Z = Z U, with a bulge for each pair of shifts. U mixes the rows of `block`,
  /// where H is Hessenberg, and which are 3 at least. Z has only those columns, and may be empty.
  void sweep(Matrix<T> H, Range block, Matrix<T> Z, std::vector<Shifts<Real<T>>> shifts) const;

 private:
  Queue& q_;
  TileShape tile_;
  Index chain_bulges_, window_;
  Workspace<Shifts<Real<T>>> shifts_;
  Workspace<T> factors_;  ///< a tile for each chain, in this step and the last
};

}  // namespace tephra::kernels
