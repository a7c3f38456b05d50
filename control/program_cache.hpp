// Kernels of one context and device, compiled at first use.
#pragma once

#include <initializer_list>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include "control/device.hpp"
#include "control/opencl.hpp"

namespace tephra {

/// The macros that specialise a kernel. Never a problem size: each set is compiled anew.
class Defines {
 public:
  struct Macro {
    const char* name;
    Index value;
  };

  Defines(std::initializer_list<Macro> macros = {}) { add(macros); }
  Defines& add(std::initializer_list<Macro> macros);
  const std::string& options() const { return options_; }

 private:
  std::string options_;
};

struct KernelSpec {
  std::string_view file;  ///< its path below kernels/
  const char* name;
  Defines defines;
};

struct Kernel {
  Owned<cl_kernel> handle;
  /// Held while compiling, and from the first argument to the enqueue: a cl_kernel has one set.
  std::mutex mutex;
};

class ProgramCache {
 public:
  using SourceLoader = std::string (*)(std::string_view file);

  ProgramCache(cl_context context, const Device& device) : context_(context), device_(device) {}

  /// The kernel, from memory, from disk or from source. Throws if it does not build.
  Kernel& kernel(const KernelSpec& spec, SourceLoader source_of);

 private:
  Owned<cl_program> build(const KernelSpec& spec, const std::string& source) const;

  cl_context context_;
  const Device& device_;
  std::mutex mutex_;
  std::unordered_map<std::string, Kernel> kernels_;
};

}  // namespace tephra
