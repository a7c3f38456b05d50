// Page-locked host memory. OpenCL offers it only as a mapped buffer, which is kept here.
#pragma once

#include "control/opencl.hpp"

namespace tephra {

void* allocate_pinned(cl_context context, cl_device_id device, size_t bytes);

/// Throws for a pointer that allocate_pinned did not return.
void free_pinned(void* pointer);

}  // namespace tephra
