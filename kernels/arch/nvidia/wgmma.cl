// Hopper's asynchronous instructions, one to a function, with their twins. The OpenCL compiler's
// target lacks wgmma, so those lines are comments that start with "//@ ". The profile's `retarget`
// uncovers them in the compiled program.
#include ARCHITECTURE
#include "common/meet.cl"

#include "narrow/tasks.cl"

// In an operand's description: the pieces of each 128 bytes are shuffled among the banks.
#define SWIZZLE (1UL << 62)

#if EMULATED

INLINE uint swizzled(uint piece) { return piece ^ piece / 8 % 8; }

// The twins cannot wait, so fetching and multiplying take turns.
#define TWINS_MEET MEET(CLK_LOCAL_MEM_FENCE)

// A gate ends a phase whenever so many have passed it.
typedef struct {
  uint passed, count;
} Gate;

INLINE void make_gate(local Gate* gate, uint count) {
  gate->passed = 0;
  gate->count = count;
}
INLINE void publish_gates() {}
INLINE void pass(local Gate* gate) { atomic_inc(&gate->passed); }

// Waits for the end of a phase with that parity. False if the instruction would still be waiting.
INLINE bool await(local Gate* gate, uint parity) {
  return gate->passed / gate->count % 2 != parity;
}

// Passes the gate once so many bytes have been copied.
INLINE void expect_bytes(local Gate* gate, uint bytes) { pass(gate); }

INLINE void copy_bulk(local uint4* target, const global uint4* source, uint bytes,
                      local Gate* gate) {
  for (uint p = 0; p < bytes / PIECE_BYTES; ++p) target[p] = source[p];
}

INLINE uint address_of(const local void* place, const local void* memory) {
  return (const local uchar*)place - (const local uchar*)memory;
}

INLINE uint4 described(ulong operand, Source source, int line, int piece,
                       const local void* memory) {
  const local uint4* const pieces = memory;
  const uint start = operand & 0x3fff, leading = operand >> 16 & 0x3fff,
             by_eight = operand >> 32 & 0x3fff;
  if (!(operand & SWIZZLE)) return pieces[start + piece * leading + line / 8 * by_eight + line % 8];
  if (source == by_lines)
    return pieces[swizzled(start + piece + line / 8 * by_eight + line % 8 * 8)];
  ushort words[8];
  for (int k = 0; k < 8; ++k) {
    const uint place = start + line / 64 * leading + line / 8 % 8 + piece * by_eight + 8 * k;
    words[k] = ((const local ushort*)(pieces + swizzled(place)))[line % 8];
  }
  return as_uint4(vload8(0, words));
}

// d (64 x 256) = a (64 x 32 bytes) b^T, plus d if it `adds`, by a whole warpgroup. d is a part of
// the transpose of C, so a comes from B, and b from A.
INLINE void wgmma(Sum* d, ulong a, ulong b, int adds, const local void* memory) {
  const int warp = item_index() % 128 / 32, lane = item_index() % 32;
  for (int e = 0; e < BLOCKS * BLOCK_SUMS; ++e) {
    const int row = 16 * warp + lane / 4 + e / 2 % 2 * 8, col = e / 4 * 8 + lane % 4 * 2 + e % 2;
    if (!adds) d[e] = 0;
    for (int piece = 0; piece < 2; ++piece) {
      d[e] = add_products(d[e], described(a, B_SOURCE, row, piece, memory),
                          described(b, A_SOURCE, col, piece, memory));
    }
  }
}

INLINE void prefetch_line(const global uchar* line) {}

INLINE void begin_products() {}
INLINE void await_earlier_products() {}
INLINE void await_all_products(Sum* d) {}

#else

#define TWINS_MEET

typedef ulong Gate;

#define ADDRESS(place) ((uint)(size_t)(place))

INLINE void make_gate(local Gate* gate, uint count) {
  __asm__ volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(ADDRESS(gate)), "r"(count)
                   : "memory");
}

INLINE void publish_gates() { __asm__ volatile("fence.proxy.async;" ::: "memory"); }

INLINE void pass(local Gate* gate) {
  __asm__ volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(ADDRESS(gate)) : "memory");
}

INLINE bool await(local Gate* gate, uint parity) {
  uint is_open;
  do {
    __asm__ volatile(
        "{.reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; "
        "selp.u32 %0, 1, 0, p;}"
        : "=r"(is_open)
        : "r"(ADDRESS(gate)), "r"(parity)
        : "memory");
  } while (!is_open);
  return true;
}

INLINE void expect_bytes(local Gate* gate, uint bytes) {
  __asm__ volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(ADDRESS(gate)),
                   "r"(bytes)
                   : "memory");
}

INLINE void copy_bulk(local uint4* target, const global uint4* source, uint bytes,
                      local Gate* gate) {
  __asm__ volatile(
      "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" ::
          "r"(ADDRESS(target)),
      "l"(source), "r"(bytes), "r"(ADDRESS(gate))
      : "memory");
}

INLINE uint address_of(const local void* place, const local void* memory) { return ADDRESS(place); }

#if IS_RESIDUE
#define DEPTH_AND_TYPES "k32.s32.u8.u8"
#elif IS_INTEGER
#define DEPTH_AND_TYPES "k32.s32.s8.s8"
#elif IS_HALF
#define DEPTH_AND_TYPES "k16.f32.f16.f16"
#elif IS_BFLOAT
#define DEPTH_AND_TYPES "k16.f32.bf16.bf16"
#else
#define DEPTH_AND_TYPES "k8.f32.tf32.tf32"
#endif

// Floating-point forms may negate their operands, and those of two bytes may transpose them.
#if IS_RESIDUE || IS_INTEGER
#define SUM "+r"
#define AS_THEY_ARE ""
#elif TF32_PARTS
#define SUM "+f"
#define AS_THEY_ARE ", 1, 1"
#else
#define SUM "+f"
#define AS_THEY_ARE ", 1, 1, %131, %132"
#endif

#define SUMS_4(i) SUM(d[i]), SUM(d[i + 1]), SUM(d[i + 2]), SUM(d[i + 3])
#define SUMS_16(i) SUMS_4(i), SUMS_4(i + 4), SUMS_4(i + 8), SUMS_4(i + 12)
#define SUMS_64(i) SUMS_16(i), SUMS_16(i + 16), SUMS_16(i + 32), SUMS_16(i + 48)
#define TEN(tens)                                                                               \
  "%" #tens "0,%" #tens "1,%" #tens "2,%" #tens "3,%" #tens "4,%" #tens "5,%" #tens "6,%" #tens \
  "7,%" #tens "8,%" #tens "9,"
#define ALL_SUMS                                                                                   \
  "{%0,%1,%2,%3,%4,%5,%6,%7,%8,%9," TEN(1) TEN(2) TEN(3) TEN(4) TEN(5) TEN(6) TEN(7) TEN(8) TEN(9) \
      TEN(10) TEN(11) "%120,%121,%122,%123,%124,%125,%126,%127}"

INLINE void wgmma(Sum* d, ulong a, ulong b, int adds, const local void* memory) {
  __asm__ volatile(
      "//@ {.reg .pred p; setp.ne.b32 p, %130, 0; "
      "wgmma.mma_async.sync.aligned.m64n256" DEPTH_AND_TYPES " " ALL_SUMS
      ", %128, %129, p" AS_THEY_ARE ";}\n"
      : SUMS_64(0), SUMS_64(64)
      : "l"(a), "l"(b), "r"(adds), "n"(B_SOURCE == across_lines), "n"(A_SOURCE == across_lines));
}

INLINE void prefetch_line(const global uchar* line) {
  __asm__ volatile("prefetch.global.L2 [%0];" ::"l"(line));
}

INLINE void begin_products() { __asm__ volatile("//@ wgmma.fence.sync.aligned;\n" ::: "memory"); }

INLINE void await_earlier_products() {
  __asm__ volatile("//@ wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 1;\n" ::
                       : "memory");
}

INLINE void await_all_products(Sum* d) {
  __asm__ volatile("//@ wgmma.wait_group.sync.aligned 0;\n" : SUMS_64(0), SUMS_64(64)::"memory");
}

#endif

// Two pieces of each line from (line, piece) on, in the stage of a tile of so many lines. The
// strides are in pieces. The second goes on by eight lines, or by eight k across the lines.
INLINE ulong describe(const local uint4* tile, int tile_lines, Source source, int line, int piece,
                      const local void* memory) {
  const ulong start = (address_of(tile, memory) & 0x3ffff) / PIECE_BYTES;
  if (source == from_image)
    return (start + piece * tile_lines + line) | (ulong)tile_lines << 16 | 8UL << 32;
  if (source == by_lines) return (start + 8 * line + piece) | 1UL << 16 | 64UL << 32 | SWIZZLE;
  return (start + 8 * line + 64 * piece) | 512UL << 16 | 64UL << 32 | SWIZZLE;
}
