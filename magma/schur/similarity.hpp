// Unitary similarities on diagonal blocks of a matrix that stays on the device.
#pragma once

#include "magma/schur/window.hpp"

namespace tephra {

/// Keeps Z H Z^H as it is, while H changes. Only the products within an `urgent` diagonal block
/// come before the next window is fetched. The others wait until then, and so run while the host
/// works on that window.
template <Scalar T>
class Similarity {
 public:
  /// Z may be empty. Without `keeps_all`, H is left wrong outside the urgent blocks.
  Similarity(Queue& q, Matrix<T> H, Matrix<T> Z, bool keeps_all)
      : q_(q), H_(H), Z_(Z), keeps_all_(keeps_all) {}

  /// The rows lie within the last urgent block, or wholly before it, or else catch_up came since.
  Window<T> fetch(Range rows);

  /// Puts the window back in its rows, which are the last of the urgent block from `urgent_begin`.
  void put_back(const Window<T>& window, Range rows, Index urgent_begin);

  /// Enqueues all that waits.
  void catch_up();

 private:
  Queue& q_;
  Matrix<T> H_, Z_;
  bool keeps_all_;
  std::vector<std::function<void()>> postponed_;
};

}  // namespace tephra
