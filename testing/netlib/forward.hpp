// Turns a Fortran BLAS call into a call of the magma_ routine. That routine's parameter types say
// what each Fortran argument is, so only the lengths of the arrays need describing.
#pragma once

#include <algorithm>
#include <cctype>
#include <complex>
#include <cstdarg>
#include <string_view>
#include <tuple>
#include <vector>

#include "magma.h"

namespace netlib {

/// The Fortran arguments, counted from 1.
struct Arguments {
  std::vector<void*> addresses;

  int operator[](size_t position) const { return *static_cast<int*>(addresses.at(position - 1)); }
  bool is(size_t position, char letter) const {
    return std::toupper(*static_cast<char*>(addresses.at(position - 1))) == letter;
  }
};

/// An array argument. All but `contiguous` are followed by a leading dimension or an increment.
struct Shape {
  enum Kind {
    contiguous,
    matrix,
    vector,
    level1_vector,  ///< as vector, but the increment 0 repeats one element
  } kind;
  int count;  ///< of columns for a matrix, else of elements
};
using Shapes = std::vector<Shape>;

/// One call. Its arrays lie in one buffer, so that it needs one upload, one download and one wait.
class Call {
 public:
  Call(const Arguments& arguments, const Shapes& shapes, const std::vector<size_t>& array_positions,
       size_t element_bytes);

  template <class Parameter>
  Parameter next() {
    if constexpr (std::is_same_v<Parameter, magma_queue_t>)
      return queue();
    else if constexpr (std::is_same_v<Parameter, cl_mem>)
      return buffer();
    else if constexpr (std::is_same_v<Parameter, size_t>)
      return offset_at(taken_++);
    else if constexpr (std::is_same_v<Parameter, magma_int_t>)
      return integer_at(taken_++);
    else if constexpr (std::is_same_v<Parameter, magma_trans_t>)
      return take_option(magma_trans_const, "NTC");
    else if constexpr (std::is_same_v<Parameter, magma_uplo_t>)
      return take_option(magma_uplo_const, "UL");
    else if constexpr (std::is_same_v<Parameter, magma_diag_t>)
      return take_option(magma_diag_const, "NU");
    else if constexpr (std::is_same_v<Parameter, magma_side_t>)
      return take_option(magma_side_const, "LR");
    else
      return take<Parameter>();
  }

  /// Brings back whatever the device changed, in inputs too: the test programs look for that.
  void finish() const;

 private:
  struct Array {
    size_t position, start, bytes;
    bool is_repeated;
  };

  template <class Value>
  Value take() {
    Value value;  // Fortran aligns complex numbers less than OpenCL does
    std::copy_n(address_at(taken_++), sizeof value, reinterpret_cast<char*>(&value));
    return value;
  }

  /// Any other letter becomes an invalid value, for the routine itself to refuse.
  template <class Option>
  Option take_option(Option (*convert)(char), std::string_view letters) {
    const auto letter = static_cast<char>(std::toupper(take<char>()));
    return letters.find(letter) != std::string_view::npos ? convert(letter) : Option{};
  }

  static magma_queue_t queue();
  static cl_mem buffer();
  char* address_at(size_t position) const;
  size_t offset_at(size_t position) const;
  magma_int_t integer_at(size_t position) const;

  const Arguments& arguments_;
  size_t element_bytes_, taken_ = 1;
  std::vector<Array> arrays_;
  std::vector<char> sent_;
};

template <class Result>
Result to_fortran(Result result) {
  return result;
}
inline std::complex<float> to_fortran(magmaFloatComplex z) { return {z.s[0], z.s[1]}; }
inline std::complex<double> to_fortran(magmaDoubleComplex z) { return {z.s[0], z.s[1]}; }

template <class Result, class... Parameters>
auto forward(Result (*routine)(Parameters...), size_t element_bytes,
             Shapes (*shapes)(const Arguments&), void* first, std::va_list rest) {
  Arguments arguments;
  std::vector<size_t> array_positions;
  const auto collect = [&](bool is_fortran_argument, bool is_array) {
    auto& addresses = arguments.addresses;
    if (is_fortran_argument) addresses.push_back(addresses.empty() ? first : va_arg(rest, void*));
    if (is_array) array_positions.push_back(addresses.size());
  };
  (collect(!std::is_same_v<Parameters, size_t> && !std::is_same_v<Parameters, magma_queue_t>,
           std::is_same_v<Parameters, cl_mem>),
   ...);

  Call call(arguments, shapes(arguments), array_positions, element_bytes);
  const std::tuple<Parameters...> values{call.next<Parameters>()...};
  if constexpr (std::is_void_v<Result>) {
    std::apply(routine, values);
    call.finish();
  } else {
    const Result result = std::apply(routine, values);
    call.finish();
    return to_fortran(result);
  }
}

}  // namespace netlib
