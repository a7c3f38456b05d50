// Parameter groups that the entry points share, each with the expression that packs it.
#pragma once

#include "interface_opencl/args.hpp"

// A matrix and its leading dimension, or a vector and its increment.
#define PLAIN(x) cl_mem x, size_t x##_offset, magma_int_t x##_step
#define PLAIN_ARG(x) (ViewArg{x, x##_offset, x##_step})

// A batch of them at a fixed stride.
#define STRIDED(x) PLAIN(x), magma_int_t x##_stride
#define STRIDED_ARG(x) (ViewArg{x, x##_offset, x##_step, x##_stride})

// A batch of them whose starts are listed in a device buffer.
#define LISTED(x) cl_mem x, cl_mem x##_starts, size_t x##_starts_offset, magma_int_t x##_step
#define LISTED_ARG(x) \
  (ViewArg{x, 0, x##_step, std::nullopt, BufferArg{x##_starts, x##_starts_offset}})

// What ends the parameters of a routine on each kind of operand, and the size of its batch.
#define PLAIN_END magma_queue_t queue
#define PLAIN_COUNT 1
#define STRIDED_END magma_int_t batchCount, magma_queue_t queue
#define STRIDED_COUNT batchCount
#define LISTED_END STRIDED_END
#define LISTED_COUNT batchCount

// Contiguous elements.
#define ARRAY(x) cl_mem x, size_t x##_offset
#define ARRAY_ARG(x) (BufferArg{x, x##_offset})

// A host matrix and its leading dimension. T may be const.
#define HOST(T, x) HostPointer<T> x, magma_int_t x##_ld
#define HOST_ARG(x) (HostArg{x, x##_ld})

// Its counterpart, for an entry that serves both forms of a routine.
#define DEVICE(T, x) PLAIN(x)
#define DEVICE_ARG(x) PLAIN_ARG(x)

// A block size that callers ask for. It is the same for every order.
#define DEFINE_BLOCK_SIZE(name, size) \
  extern "C" magma_int_t name(magma_int_t /*order*/) { return size; }

namespace tephra {

using OneQueue = magma_queue_t;
using TwoQueues = magma_queue_t*;

}  // namespace tephra
