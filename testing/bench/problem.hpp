// One call to be timed, described so that each library can make it in its own way.
#pragma once

#include <string>
#include <vector>

#include "testing/harness/argument.hpp"
#include "testing/harness/parameters.hpp"

namespace testing::bench {

/// An operand: random in (-scale, scale), with `diagonal` on its diagonal unless that is 0.
struct Data {
  Index length, runs;  ///< it takes `runs` of `length` elements
  Index step;          ///< leading dimension or increment; 0 if it has none
  bool is_output = false;
  double scale = 1, diagonal = 0;
  Index diagonal_row = -1;  ///< in band storage

  Index member_elements() const { return runs == 0 ? 0 : (runs - 1) * std::abs(step) + length; }
};

struct Item {
  enum class Kind { option, size, scalar, data };

  template <class Enum>
  requires std::is_enum_v<Enum> Item(Enum option) : kind(Kind::option), number(option) {}
  Item(Index size) : kind(Kind::size), number(size) {}
  Item(Value value) : kind(Kind::scalar), scalar(value) {}
  Item(Data operand) : kind(Kind::data), data(operand) {}

  Kind kind;
  Index number = 0;
  Value scalar{};
  Data data{};
};

struct Problem {
  std::string name;  ///< dgemm_batched_strided
  std::string stem;  ///< gemm
  Type type;
  Index offset, members;
  bool is_batched;
  std::vector<Item> items;  ///< in the order of reference BLAS
  Returns returns = Returns::nothing;
  bool has_info = false;
  double flops = 0, bytes = 0;  ///< one is 0
  double terms = 1;             ///< how many roundings one element of the result gathers

  /// The name of the routine on one member: dgemm.
  std::string plain_name() const { return name.substr(0, name.find('_')); }
  Index elements(const Data& data) const { return offset + members * data.member_elements(); }
};

/// The families that can be timed, each by the part of its names that the precisions share.
std::vector<std::string> known_stems();

/// Throws for a routine that the benchmark does not know.
Problem describe(const Routine& routine, const Parameters& p);

/// A size that fills the device, for a command line that gives none.
Size default_size(const Routine& routine, bool on_cpu);

}  // namespace testing::bench
