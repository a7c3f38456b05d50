/* Preloaded, this makes every OpenCL device deny what DEVICE_LACKS names: fp64, opencl-1.2, or
 * matrix-engine, whose kernel then fails to build. */
#define _GNU_SOURCE
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

static int lacks(const char* feature) {
  const char* lacking = getenv("DEVICE_LACKS");
  return lacking != NULL && strcmp(lacking, feature) == 0;
}

static void overwrite(char* place, const char* words) {
  while (place != NULL && *words != '\0') *place++ = *words++;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info key, size_t size, void* value,
                       size_t* needed) {
  cl_int (*next)(cl_device_id, cl_device_info, size_t, void*, size_t*) = NULL;
  *(void**)&next = dlsym(RTLD_NEXT, "clGetDeviceInfo");
  const cl_int status = next(device, key, size, value, needed);
  if (status != CL_SUCCESS || value == NULL) return status;

  if (key == CL_DEVICE_EXTENSIONS && lacks("fp64")) {
    overwrite(strstr(value, "cl_khr_fp64"), "           ");
  }
  if (key == CL_DEVICE_VERSION && lacks("opencl-1.2")) overwrite(value, "OpenCL 1.1");
  return status;
}

typedef void(CL_CALLBACK* Notify)(cl_program, void*);

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices,
                      const char* options, Notify notify, void* data) {
  if (lacks("matrix-engine") && options != NULL && strstr(options, "-DEMULATED=") != NULL) {
    return CL_BUILD_PROGRAM_FAILURE;
  }
  cl_int (*next)(cl_program, cl_uint, const cl_device_id*, const char*, Notify, void*) = NULL;
  *(void**)&next = dlsym(RTLD_NEXT, "clBuildProgram");
  return next(program, count, devices, options, notify, data);
}
