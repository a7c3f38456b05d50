// The command line of the drivers and the benchmark.
#pragma once

#include <string>
#include <vector>

#include "testing/harness/parameters.hpp"

namespace testing {

struct Options {
  Parameters parameters;
  std::vector<Size> sizes;
  std::vector<std::string> names;  ///< the words that are not options
  Index repeats = 0;               ///< 0 unless --niter is given
  int device = 0;
  bool csv = false, help = false;
};

/// Throws, naming the option, for one that is unknown or has a bad value.
Options parse_options(const std::vector<std::string>& words);

extern const char* const options_help;

}  // namespace testing
