/* Preloaded, this makes every OpenCL device another one:
 *   DISGUISE_VENDOR    a GPU of this vendor, with 256 items and 32 KB of local memory in a group
 *   DISGUISE_FLOATS    its vector registers hold so many
 * Each of these is a regular expression, which selects programs by their build options:
 *   DISGUISE_PRINTS    the options go to the standard output
 *   DISGUISE_CRASHES   building it kills the process
 *   DISGUISE_BREAKS    the compiler finds an error in its gemm
 *   DISGUISE_HANGS     building it never ends
 *   DISGUISE_SKIPS     its launches do nothing, so it is fast and wrong
 *   DISGUISE_SPOILS    its sum_row, if it has one, swaps neighbouring rows, as a wrong layout would
 *   DISGUISE_REJECTS   its launches fail
 *   DISGUISE_BUILDS    no other program builds */
#define _GNU_SOURCE
#include <CL/cl.h>
#include <dlfcn.h>
#include <regex.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NEXT(name) (__extension__(__typeof__(&name)) dlsym(RTLD_NEXT, #name))

static int selects(const char* variable, const char* options) {
  regex_t expression;
  const char* pattern = getenv(variable);
  if (pattern == NULL || regcomp(&expression, pattern, REG_EXTENDED | REG_NOSUB) != 0) return 0;
  const int matches = regexec(&expression, options, 0, NULL, 0) == 0;
  regfree(&expression);
  return matches;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info key, size_t size, void* value,
                       size_t* needed) {
  const char *vendor = getenv("DISGUISE_VENDOR"), *floats = getenv("DISGUISE_FLOATS");
  if (key == CL_DEVICE_VENDOR && vendor != NULL) {
    if (needed != NULL) *needed = strlen(vendor) + 1;
    if (value != NULL) snprintf(value, size, "%s", vendor);
    return CL_SUCCESS;
  }
  const cl_int status = NEXT(clGetDeviceInfo)(device, key, size, value, needed);
  if (status != CL_SUCCESS || value == NULL) return status;

  if (key == CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT && floats != NULL)
    *(cl_uint*)value = (cl_uint)atoi(floats);
  if (vendor == NULL) return status;
  if (key == CL_DEVICE_TYPE) *(cl_device_type*)value = CL_DEVICE_TYPE_GPU;
  if (key == CL_DEVICE_MAX_WORK_GROUP_SIZE) *(size_t*)value = 256;
  if (key == CL_DEVICE_LOCAL_MEM_SIZE) *(cl_ulong*)value = 32768;
  return status;
}

/* The library gives each program as one string. */
cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char** strings,
                                     const size_t* lengths, cl_int* status) {
  const char* use = strstr(strings[0], "INLINE void store_columns(Product");
  char* changed = NULL;
  if (getenv("DISGUISE_SPOILS") == NULL || use == NULL ||
      asprintf(&changed, "%.*s#ifdef SPOILT\n#define sum_row(l, e) (sum_row(l, e) ^ 1)\n#endif\n%s",
               (int)(use - strings[0]), strings[0], use) < 0)
    return NEXT(clCreateProgramWithSource)(context, count, strings, lengths, status);
  const char* source = changed;
  cl_program program = NEXT(clCreateProgramWithSource)(context, 1, &source, NULL, status);
  free(changed);
  return program;
}

typedef void(CL_CALLBACK* Notify)(cl_program, void*);

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices,
                      const char* options, Notify notify, void* data) {
  if (selects("DISGUISE_PRINTS", options)) puts(options);
  if (selects("DISGUISE_CRASHES", options)) raise(SIGKILL);
  while (selects("DISGUISE_HANGS", options)) pause();
  if (getenv("DISGUISE_BUILDS") != NULL && !selects("DISGUISE_BUILDS", options))
    return CL_BUILD_PROGRAM_FAILURE;
  char changed[1024];
  snprintf(changed, sizeof changed, "%s%s%s", options,
           selects("DISGUISE_SPOILS", options) ? " -DSPOILT" : "",
           selects("DISGUISE_BREAKS", options) ? " -Dtile_position=1" : "");
  return NEXT(clBuildProgram)(program, count, devices, changed, notify, data);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint axes,
                              const size_t* first, const size_t* items, const size_t* group,
                              cl_uint waits, const cl_event* awaited, cl_event* event) {
  cl_program program = NULL;
  cl_device_id device = NULL;
  char options[1024] = "";
  clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof(cl_program), &program, NULL);
  clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_OPTIONS, sizeof options, options, NULL);
  if (selects("DISGUISE_SKIPS", options)) return CL_SUCCESS;
  if (selects("DISGUISE_REJECTS", options)) return CL_OUT_OF_RESOURCES;
  return NEXT(clEnqueueNDRangeKernel)(queue, kernel, axes, first, items, group, waits, awaited,
                                      event);
}
