// Hopper's tensor maps, with their twins. The copy unit brings a box of a matrix to local memory,
// with zeros beyond its edges, and rounds floats to TF32. OpenCL's host cannot make such a map, so
// the kernel does.
#include "arch/nvidia/wgmma.cl"

// A box has rows of 128 bytes, which lie along memory.
#define BOX_WIDTH (STAGE_PIECES * PIECE_BYTES / OPERAND_BYTES)

typedef struct {
  const global uchar* data;
  uint width, height;  // in elements, along memory and across it
  long row_bytes;
  uint box_height;
  global uint4* encoded;  // MAP_BYTES of the group's own
} TensorMap;

#if EMULATED

INLINE void encode(TensorMap map) {}

INLINE void copy_box(local uint4* target, TensorMap map, int x, int y, local Gate* gate) {
  // The instruction faults on a misaligned matrix; here that spoils the result.
  const bool is_aligned = ((size_t)map.data | map.row_bytes) % PIECE_BYTES == 0;
  for (int p = 0; p < (int)map.box_height * STAGE_PIECES; ++p) {
    const long row = y + p / STAGE_PIECES;
    const long first = (long)x * OPERAND_BYTES + p % STAGE_PIECES * PIECE_BYTES;
    uchar bytes[PIECE_BYTES];
    for (int b = 0; b < PIECE_BYTES; ++b) {
      const bool is_inside = row < map.height && first + b < (long)map.width * OPERAND_BYTES;
      bytes[b] = is_inside && is_aligned ? map.data[row * map.row_bytes + first + b] : 0;
    }
    const uint4 piece = as_uint4(vload16(0, bytes));
    target[swizzled(p)] =
        TF32_PARTS ? select(piece + 0x1000u, (uint4)0x7fc00000u, isnan(as_float4(piece))) : piece;
  }
}

#else

#define REPLACE(field, values, ...)                                                               \
  __asm__ volatile("//@ tensormap.replace.tile." field " [%0], " values ";\n" ::"l"(map.encoded), \
                   __VA_ARGS__                                                                    \
                   : "memory")

INLINE void encode(TensorMap map) {
  enum { bytes = 0, pairs_of_bytes = 1, tf32 = 11, by_128_bytes = 3 };
  UNROLL
  for (int p = 0; p < MAP_BYTES / PIECE_BYTES; ++p) map.encoded[p] = 0;
  REPLACE("global_address.global.b1024.b64", "%1", "l"(map.data));
  REPLACE("rank.global.b1024.b32", "%1", "n"(2 - 1));
  REPLACE("global_dim.global.b1024.b32", "0, %1", "r"(map.width));
  REPLACE("global_dim.global.b1024.b32", "1, %1", "r"(map.height));
  REPLACE("global_stride.global.b1024.b64", "0, %1", "l"(map.row_bytes));
  REPLACE("box_dim.global.b1024.b32", "0, %1", "r"(BOX_WIDTH));
  REPLACE("box_dim.global.b1024.b32", "1, %1", "r"(map.box_height));
  REPLACE("element_stride.global.b1024.b32", "0, %1", "r"(1));
  REPLACE("element_stride.global.b1024.b32", "1, %1", "r"(1));
  REPLACE("elemtype.global.b1024.b32", "%1",
          "n"(TF32_PARTS   ? tf32
              : IS_INTEGER ? bytes
                           : pairs_of_bytes));
  REPLACE("swizzle_mode.global.b1024.b32", "%1", "n"(by_128_bytes));
  __asm__ volatile(
      "//@ fence.proxy.tensormap::generic.release.gpu; "
      "fence.proxy.tensormap::generic.acquire.gpu [%0], 128;\n" ::"l"(map.encoded)
      : "memory");
}

INLINE void copy_box(local uint4* target, TensorMap map, int x, int y, local Gate* gate) {
  __asm__ volatile(
      "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes "
      "[%0], [%1, {%2, %3}], [%4];" ::"r"(ADDRESS(target)),
      "l"(map.encoded), "r"(x), "r"(y), "r"(ADDRESS(gate))
      : "memory");
}

#endif
