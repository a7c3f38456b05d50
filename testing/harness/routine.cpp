#include "testing/harness/routine.hpp"

#include <stdexcept>

namespace testing {

void SlotReader::finish() const {
  if (taken_ != slots_.size()) throw std::logic_error("the tester passes too many arguments");
}

Routine::Routine(Type precision, const char* symbol) : type(precision), name(symbol) {
  const std::string stem = name.substr(name.find('_') + 1);
  driver = "testing_" + stem;
  host = stem.substr(0, stem.find('_'));
}

}  // namespace testing
