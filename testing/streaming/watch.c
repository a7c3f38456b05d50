/* Preloaded, this ends a program whose buffers ever hold more than DEVICE_BYTES together, and
 * limits one buffer to BUFFER_BYTES. Pinned memory does not count. */
#define _GNU_SOURCE
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define NEXT(name) (__extension__(__typeof__(&name)) dlsym(RTLD_NEXT, #name))

static size_t held = 0;

static size_t limit(const char* variable) {
  const char* value = getenv(variable);
  return value == NULL ? SIZE_MAX : strtoull(value, NULL, 10);
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info key, size_t size, void* value,
                       size_t* needed) {
  const cl_int status = NEXT(clGetDeviceInfo)(device, key, size, value, needed);
  if (key == CL_DEVICE_MAX_MEM_ALLOC_SIZE && value != NULL &&
      *(cl_ulong*)value > limit("BUFFER_BYTES")) {
    *(cl_ulong*)value = limit("BUFFER_BYTES");
  }
  return status;
}

/* With FREE_BYTES, the device is as good as full beyond that, though it does not say so. */
cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host,
                      cl_int* status) {
  if ((flags & CL_MEM_ALLOC_HOST_PTR) == 0) {
    if (held + size > limit("FREE_BYTES")) {
      *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
      return NULL;
    }
    held += size;
    if (size > limit("BUFFER_BYTES") || held > limit("DEVICE_BYTES")) {
      fprintf(stderr, "a buffer of %zu bytes makes %zu in all\n", size, held);
      _Exit(3);
    }
  }
  return NEXT(clCreateBuffer)(context, flags, size, host, status);
}

cl_int clReleaseMemObject(cl_mem buffer) {
  cl_mem_flags flags = 0;
  size_t size = 0;
  NEXT(clGetMemObjectInfo)(buffer, CL_MEM_FLAGS, sizeof flags, &flags, NULL);
  NEXT(clGetMemObjectInfo)(buffer, CL_MEM_SIZE, sizeof size, &size, NULL);
  if ((flags & CL_MEM_ALLOC_HOST_PTR) == 0) held -= size;
  return NEXT(clReleaseMemObject)(buffer);
}
