// One call of a BLAS or LAPACK routine, on its way to the device or to the host library.
//
// A routine describes its arguments to a Call and then offers it the work. A call with a bad
// argument goes to the host library, which tells the program's xerbla_ as it always did.
#pragma once

#include <array>
#include <limits>
#include <tuple>
#include <utility>

#include "control/transfer/host_matrix.hpp"
#include "interface_opencl/offload/arguments.hpp"
#include "interface_opencl/offload/background.hpp"
#include "interface_opencl/offload/process.hpp"
#include "interface_opencl/offload/saved_inputs.hpp"
#include "interface_opencl/offload/stand_ins.hpp"
#include "interface_opencl/offload/symbol.hpp"

namespace tephra::offload {

class Call {
 public:
  explicit Call(Symbol& symbol) : symbol_(symbol) {}

  bool is_row_major = false;  ///< only in CBLAS

  void require(bool condition) { is_valid_ = is_valid_ && condition; }

  bool has_wide_integers() const { return symbol_.has_wide_integers; }

  /// A size that the library's integers cannot hold is left to the host library.
  Index size(Index value) {
    require(std::in_range<int>(value));
    return nearest_int(value);
  }

  /// The position of a letter, in either case, among the allowed capitals.
  int option(char letter, std::string_view allowed);
  Uplo uplo(char letter) { return option(letter, "LU") == 0 ? Uplo::lower : Uplo::upper; }
  Side side(char letter) { return option(letter, "LR") == 0 ? Side::left : Side::right; }
  Diag diag(char letter) { return option(letter, "NU") == 0 ? Diag::non_unit : Diag::unit; }
  Op op(char letter, std::string_view allowed = "NTC");

  /// Counts as one transfer if it is const, and else as three, since a copy is saved too.
  template <class T>
  HostMatrix<T> matrix(T* data, Index rows, Index cols, Index ld, Part part = {}) {
    if constexpr (std::is_const_v<T>) {
      require(rows >= 0 && cols >= 0 && ld >= std::max<Index>(1, rows));
      cost_.bytes += bytes_in<T>(rows, cols, part);
      shapes_.add(data, rows, cols, ld);
    } else {
      matrix<const T>(data, rows, cols, ld, part);
      cost_.bytes += bytes_in<T>(rows, cols, part);  // the saved copy
      output(data, rows, cols, ld, part);
      results_.at(result_count_ - 1).is_input = true;
    }
    return {data, rows, cols, ld};
  }

  /// A matrix that is only written.
  template <class T>
  HostMatrix<T> output(T* data, Index rows, Index cols, Index ld, Part part = {}) {
    matrix<const T>(data, rows, cols, ld, part);
    results_.at(result_count_++) = {
        {reinterpret_cast<char*>(data), rows, cols, ld, sizeof(T), part}, fill_with_nan<T>, false};
    return {data, rows, cols, ld};
  }

  /// The same for a matrix in band storage, which has a row for each diagonal.
  template <class T>
  HostMatrix<T> band(T* data, Index below, Index above, Index cols, Index ld) {
    require(below >= 0 && above >= 0);
    const auto stored = matrix(data, below + above + 1, cols, ld);
    shapes_.add(data, stored.rows, cols, ld, above);
    return stored;
  }

  /// An input, which is saved unless it is const.
  template <class T>
  std::span<T> vector(T* data, Index size) {
    matrix(data, size, 1, std::max<Index>(1, size));
    return array(data, size);
  }

  /// A vector that is only written.
  template <class T>
  std::span<T> output(T* data, Index size) {
    output(data, size, 1, std::max<Index>(1, size));
    return array(data, size);
  }

  /// It is neither counted nor saved.
  template <class T>
  std::span<T> array(T* data, Index size) {
    require(size >= 0);
    shapes_.add(data, size, 1, size);
    return {data, static_cast<size_t>(std::max<Index>(0, size))};
  }

  /// An input, a result or both.
  IntegerArray array(Integers data, Index size) {
    require(size >= 0);
    IntegerCopy& added = integers_.at(integer_count_++);
    added.original = data;
    added.size = size;
    return IntegerArray(added.copy);
  }

  /// The device needs no host workspace, so the host library's answer to a query suits both.
  template <class T>
  void workspace(T* work, WorkSize size, Index least) {
    require_work(size, least);
    if constexpr (is_one_of<T, float, Complex<float>>) {
      single_answers_.at(answer_count_++) = reinterpret_cast<float*>(work);
    }
  }

  void workspace(Integers, WorkSize size, Index least) { require_work(size, least); }

  /// Runs `work(Queue&)` if the device should. `flops` is the count for real elements.
  template <Scalar T, class Work>
  void offer(double flops, const Work& work) {
    if (!is_valid() || is_query_) return;
    cost_ = {precision_of<T>, is_complex<T> ? 4 * flops : flops, cost_.bytes};
    why_on_host_ = reason_to_stay(symbol_, cost_);
    if (why_on_host_.empty()) try_device(work);
  }

  /// The same for work that returns LAPACK's info.
  template <Scalar T, class Work>
  void offer(double flops, int& info, const Work& work) {
    info_ = &info;
    offer<T>(flops, [&](Queue& q) { info = static_cast<int>(work(q)); });
  }

  /// Calls the routine. If the device was not ready for that, it is called again in the background,
  /// on stand-ins.
  template <class... Parameters>
  void make(void (*routine)(Call&, Parameters...), std::type_identity_t<Parameters>... values) {
    routine(*this, values...);
    if (why_on_host_ != device_is_not_ready || is_background_busy()) return;
    repeat_in_background([=](Call& again, StandIns& ours) {
      std::tuple own{ours(values)...};
      std::apply([&](auto&... arguments) { routine(again, arguments...); }, own);
    });
  }

  bool is_valid() const { return is_valid_ && (is_query_ || !lacks_work_); }
  bool has_run_on_device() const { return state_ == State::done; }

  /// Counts the call, and returns the host library's routine if that is left to do the work.
  void* settle();

  /// Null if there is none.
  void* host_routine();

  /// LAPACK before 3.12 rounds a workspace size to the nearest float, which may be too small.
  void round_answers_up() const;

 private:
  struct Result {
    Array array;
    void (*spoil)(const Array&);
    bool is_input;
  };

  struct IntegerCopy {
    Integers original;
    Index size;
    std::vector<int> copy;
  };

  void require_work(WorkSize size, Index least) {
    is_query_ = is_query_ || size.count == -1;
    // What no integer can hold is not asked for: the host library would overflow, and overrun.
    const bool can_ask = has_wide_integers() || std::in_range<int>(least);
    if (size.count < (can_ask ? std::max<Index>(1, least) : 1)) lacks_work_ = true;
  }

  template <class T>
  static double bytes_in(Index rows, Index cols, Part part) {
    return static_cast<double>(rows * cols) * sizeof(T) / (part ? 2 : 1);
  }

  template <class T>
  static void fill_with_nan(const Array& A) {
    for (Index j = 0; j < A.cols; ++j) {
      std::fill_n(reinterpret_cast<T*>(A.at(A.rows_of(j).begin, j)), A.rows_of(j).size(),
                  std::numeric_limits<Real<T>>::quiet_NaN());
    }
  }

  std::vector<Array> overwritten_inputs() const;
  void copy_integers_in();
  void copy_integers_out() const;
  void try_device(const std::function<void(Queue&)>& work);
  void repeat_in_background(const std::function<void(Call&, StandIns&)>& routine) const;
  void fail(const std::exception& error);

  Symbol& symbol_;
  enum class State { open, done, failed } state_ = State::open;
  bool is_valid_ = true, is_query_ = false, lacks_work_ = false, has_missed_a_kernel_ = false;
  std::string_view why_on_host_ = "the arguments are bad, or not of a kind that the device takes";
  Cost cost_{};
  OperandShapes shapes_;
  int* info_ = nullptr;
  std::array<Result, 10> results_;
  std::array<IntegerCopy, 3> integers_;
  std::array<float*, 2> single_answers_{};
  size_t result_count_ = 0, integer_count_ = 0, answer_count_ = 0;
};

/// A product of sizes, which may exceed any integer.
template <class... Factors>
double product(Factors... sizes) {
  return (static_cast<double>(sizes) * ...);
}

}  // namespace tephra::offload
