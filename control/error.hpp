// The one exception of the library. The front ends turn it into a code and a message.
#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>

#include "magma_types.h"

namespace tephra {

class Error : public std::runtime_error {
 public:
  Error(int code, const std::string& message, cl_int status = CL_SUCCESS)
      : std::runtime_error(message), code_(code), status_(status) {}

  /// A MAGMA_ERR_ value, or minus the position of a bad argument.
  int code() const { return code_; }
  /// What OpenCL returned, if the error is its.
  cl_int status() const { return status_; }

 private:
  int code_;
  cl_int status_;
};

/// Throws unless the OpenCL function `call` returned success.
void check(cl_int status, const char* call);

/// Joins strings and numbers into a message.
template <class... Parts>
std::string text(const Parts&... parts) {
  std::string result;
  const auto append = [&]<class Part>(const Part& part) {
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
      result += std::to_string(part);
    } else {
      result += part;
    }
  };
  (append(parts), ...);
  return result;
}

}  // namespace tephra
