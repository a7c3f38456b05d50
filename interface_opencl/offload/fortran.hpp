// Exports a routine under its Fortran names: dgesv_, the scipy_dgesv_ of the wheels of NumPy and
// SciPy, and each of those with the suffix 64_ and with 64-bit integers.
//
// A routine is a function of a Call and of Fortran's arguments, whose types say how to read them:
//
//   Index, WorkSize, char, a scalar   an input
//   int&, char&, a scalar&            a result, such as info, equed or rcond
//   a pointer to scalars, Integers    an array
//   Selector                          a function
#pragma once

#include <tuple>

#include "control/host_lapack.hpp"
#include "interface_opencl/offload/call.hpp"

namespace tephra::offload {

template <class Parameter>
struct Argument {
  static_assert(!is_one_of<Parameter, int, int*, const int*>, "use Index or Integers");

  Argument(Call& call, void* address) : value(read(call, address)) {}

  static Parameter read(Call& call, void* address) {
    const Integers integers{address, call.has_wide_integers()};
    if constexpr (std::is_pointer_v<Parameter>) {
      return static_cast<Parameter>(address);
    } else if constexpr (std::is_same_v<Parameter, Integers>) {
      return integers;
    } else if constexpr (std::is_same_v<Parameter, Index>) {
      return call.size(integers.at(0));
    } else if constexpr (std::is_same_v<Parameter, WorkSize>) {
      return {integers.at(0)};
    } else if constexpr (requires(Parameter selector) { selector.function; }) {
      return {address};
    } else {
      return *static_cast<Parameter*>(address);
    }
  }

  void deliver(const Call&, void*) const {}

  void* in_query(void* address) {
    if constexpr (std::is_same_v<Parameter, WorkSize>) {
      value.count = -1;  // in either width
      return &value.count;
    }
    return address;
  }

  Parameter value;
};

/// A result is a copy, so that the host library finds the original if the device fails.
template <class Result>
struct Argument<Result&> {
  static_assert(is_one_of<Result, int, char> || Scalar<Result>);

  Argument(Call&, void* address) {
    if constexpr (!std::is_same_v<Result, int>) value = *static_cast<Result*>(address);
  }

  void deliver(const Call& call, void* address) const {
    if constexpr (std::is_same_v<Result, int>) {
      Integers{address, call.has_wide_integers()}.set(0, value);
    } else if constexpr (std::is_same_v<Result, char>) {
      // Where it is only an input, it may be a literal.
      if (*static_cast<char*>(address) != value) *static_cast<char*>(address) = value;
    } else {
      *static_cast<Result*>(address) =
          call.has_run_on_device() ? value : std::numeric_limits<Real<Result>>::quiet_NaN();
    }
  }

  void* in_query(void*) {
    if constexpr (std::is_same_v<Result, int>) return &wide_enough;
    return &value;
  }

  Result value{};
  std::int64_t wide_enough = 0;
};

/// C programs rarely pass the lengths of their letters, so ours are made anew.
template <size_t letters, class... Arguments>
[[gnu::always_inline]] inline void call_fortran(void* routine, Arguments... arguments) {
  if constexpr (letters == 0) {
    reinterpret_cast<void (*)(Arguments...)>(routine)(arguments...);
  } else {
    call_fortran<letters - 1>(routine, arguments..., size_t{1});
  }
}

template <class... Parameters>
constexpr size_t letters_among = (size_t{is_one_of<Parameters, char, char&>} + ...);

template <class... Parameters, class... Addresses>
[[gnu::noinline]] void serve(Symbol& symbol, void (*routine)(Call&, Parameters...),
                             Addresses... addresses) {
  constexpr size_t letters = letters_among<Parameters...>;
  Call call(symbol);
  [&](Argument<Parameters>... arguments) {
    call.make(routine, arguments.value...);
    if (void* const host = call.settle()) {
      call_fortran<letters>(host, addresses...);
      return call.round_answers_up();
    }
    (arguments.deliver(call, addresses), ...);
    // LAPACK leaves the best size in work[0] after real work too.
    if constexpr (is_one_of<WorkSize, Parameters...>) {
      if (!call.has_run_on_device() || call.host_routine() == nullptr) return;
      call_fortran<letters>(call.host_routine(), arguments.in_query(addresses)...);
      call.round_answers_up();
    }
  }(Argument<Parameters>(call, addresses)...);
}

template <class Integer, Library library, class... Parameters, class... Addresses>
[[gnu::always_inline]] inline void enter(Symbol& symbol, void (*routine)(Call&, Parameters...),
                                         Addresses... addresses) {
  Sizes sizes;
  ((std::is_same_v<Parameters, Index> ? sizes.add(*static_cast<Integer*>(addresses)) : void()),
   ...);
  if (void* const host = symbol.shortcut_for(library, sizes)) [[likely]] {
    call_fortran<letters_among<Parameters...>>(host, addresses...);
  } else {
    serve(symbol, routine, addresses...);
  }
}

}  // namespace tephra::offload

// LIST_3(void*) declares three parameters, and LIST_3() names them.
#define LIST_3(type) type a1, type a2, type a3
#define LIST_4(type) LIST_3(type), type a4
#define LIST_5(type) LIST_4(type), type a5
#define LIST_6(type) LIST_5(type), type a6
#define LIST_7(type) LIST_6(type), type a7
#define LIST_8(type) LIST_7(type), type a8
#define LIST_9(type) LIST_8(type), type a9
#define LIST_10(type) LIST_9(type), type a10
#define LIST_11(type) LIST_10(type), type a11
#define LIST_12(type) LIST_11(type), type a12
#define LIST_13(type) LIST_12(type), type a13
#define LIST_14(type) LIST_13(type), type a14
#define LIST_15(type) LIST_14(type), type a15
#define LIST_16(type) LIST_15(type), type a16
#define LIST_17(type) LIST_16(type), type a17
#define LIST_18(type) LIST_17(type), type a18
#define LIST_19(type) LIST_18(type), type a19
#define LIST_20(type) LIST_19(type), type a20
#define LIST_21(type) LIST_20(type), type a21
#define LIST_22(type) LIST_21(type), type a22
#define LIST_23(type) LIST_22(type), type a23
#define LIST_24(type) LIST_23(type), type a24

/// Expands `DEFINE(name, integer type, ...)` for each name that libraries give to `name`.
#define FOR_EACH_NAME(DEFINE, name, ...)       \
  DEFINE(name, int, __VA_ARGS__)               \
  DEFINE(scipy_##name, int, __VA_ARGS__)       \
  DEFINE(name##64_, std::int64_t, __VA_ARGS__) \
  DEFINE(scipy_##name##64_, std::int64_t, __VA_ARGS__)

#define EXPORT_NAME(name, Integer, library, count, ...)                    \
  extern "C" void name(LIST_##count(void*)) {                              \
    static constinit Symbol symbol{#name, Library::library};               \
    enter<Integer, Library::library>(symbol, __VA_ARGS__, LIST_##count()); \
  }

/// Defines `name`, of `count` arguments, and its other names by the routine that follows.
#define EXPORT(library, name, count, ...) \
  FOR_EACH_NAME(EXPORT_NAME, name, library, count, __VA_ARGS__)

#define EXPORT_REAL(library, routine, count, s, d) \
  EXPORT(library, s, count, routine<float>)        \
  EXPORT(library, d, count, routine<double>)

#define EXPORT_COMPLEX(library, routine, count, c, z) \
  EXPORT(library, c, count, routine<Complex<float>>)  \
  EXPORT(library, z, count, routine<Complex<double>>)

#define EXPORT_ALL(library, routine, count, s, d, c, z) \
  EXPORT_REAL(library, routine, count, s, d)            \
  EXPORT_COMPLEX(library, routine, count, c, z)
