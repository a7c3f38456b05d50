#pragma once

#include <limits>

#include "magma/auxiliary/elementwise.hpp"
#include "magma/auxiliary/norms.hpp"

namespace tephra {

/// Moves a matrix away from the ends of the range, where the factorization would lose digits.
template <Scalar T>
class SafeScale {
 public:
  /// For a matrix whose largest element has this size.
  SafeScale(Queue& q, Real<T> size) : q_(q), size_(size) {}
  SafeScale(Queue& q, Matrix<T> A) : SafeScale(q, lange<T>(q, Norm::max, A)) { apply(A); }

  bool is_of_zeros() const { return size_ == 0 && !is_rehearsing(); }
  void apply(Matrix<T> X) const {
    if (is_needed()) lascl<T>(q_, {}, size_, safe_size(), X);
  }
  void undo(Matrix<T> X, Diagonals band = {}) const {
    if (is_needed()) lascl<T>(q_, band, safe_size(), size_, X);
  }

 private:
  using Limits = std::numeric_limits<Real<T>>;
  static constexpr Real<T> small = Limits::min() / Limits::epsilon(), large = 1 / small;

  bool is_needed() const { return (size_ > 0 && size_ < small) || size_ > large; }
  Real<T> safe_size() const { return std::clamp(size_, small, large); }

  Queue& q_;
  Real<T> size_;
};

}  // namespace tephra
