// A size that another one limits.
#pragma once

#include "interface_opencl/args.hpp"

namespace tephra {

/// Args::size for an integer from 0 to `most`.
inline Index bounded_size(Args& args, const char* name, Index value, Index most) {
  if (args.size(name, value) > most)
    Args::refuse(args.position(), name, text("is ", value, "; it must be at most ", most));
  return value;
}

}  // namespace tephra
