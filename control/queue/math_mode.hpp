// The arithmetic that a queue's products may use in place of IEEE's.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

namespace tephra {

/// What the matrix units make of single-precision operands.
enum class Tf32 : std::uint8_t {
  off,
  split,    ///< a high and a low part, which takes three products
  rounded,  ///< only the high part
  paired,   ///< two parts in bfloat16, in large real products only; no user can ask for it
};

struct alignas(4) MathMode {
  Tf32 tf32 = Tf32::off;
  bool three_products = false;  ///< real ones, for a complex one
  bool emulated = false;        ///< by exact products of integers
};

/// While one exists, this thread's products ignore those of their queue's modes that lose accuracy.
class FinerProducts {
 public:
  explicit FinerProducts(Tf32 tf32 = Tf32::off) : outer_(std::exchange(required_, tf32)) {}
  ~FinerProducts() { required_ = outer_; }
  FinerProducts(const FinerProducts&) = delete;
  FinerProducts& operator=(const FinerProducts&) = delete;

  static MathMode applied_to(MathMode mode) {
    return required_ ? MathMode{*required_, false, mode.emulated} : mode;
  }

 private:
  static inline thread_local std::optional<Tf32> required_;
  std::optional<Tf32> outer_;
};

}  // namespace tephra
