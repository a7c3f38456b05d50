// What kernels may ask of an architecture, in plain OpenCL. These are also the twins of a vendor's
// instructions, which a device without them runs if they are EMULATED.
#include "common/scalar.cl"

// For loops around twins. Unrolled, their barriers would take a CPU's compiler minutes.
#define UNROLL_NATIVE NO_UNROLL

// Between the SUB_GROUP neighbouring items of a sub-group. All items of the group make each call,
// and `words` has a place for each.

// x of the lane whose number differs in the bits of `distance`.
INLINE uint from_lane(uint x, uint distance, local uint* words) {
  words[item_index()] = x;
  local_barrier();
  x = words[item_index() ^ distance];
  local_barrier();
  return x;
}

INLINE uint sub_group_max(uint x, local uint* words) {
  words[item_index()] = x;
  local_barrier();
  for (int distance = 1; distance < SUB_GROUP; ++distance)
    x = max(x, words[item_index() ^ distance]);
  local_barrier();
  return x;
}

// 1 / x to one unit in the last place, if both are normal numbers.
INLINE real quick_reciprocal(real x) { return 1 / x; }

// Adds the four products of a's bytes with b's.
INLINE uint dot_bytes(uint a, uint b, uint sum) {
  const uint4 products = convert_uint4(as_uchar4(a)) * convert_uint4(as_uchar4(b));
  return sum + products.x + products.y + products.z + products.w;
}

// Between groups: what one stores before it arrives, another loads once it has seen that.

INLINE void arrive(global uint* arrivals) {
  mem_fence(CLK_GLOBAL_MEM_FENCE);
  atomic_inc(arrivals);
}

INLINE uint arrived(global uint* arrivals) { return atomic_or(arrivals, 0); }

// From global to local memory, for a matrix engine.

// Starts to copy `bytes` bytes: `valid_bytes` from the source, then zeros.
INLINE void copy_async(local element* target, const global element* source, int bytes,
                       int valid_bytes) {
  for (int i = 0; i < bytes / ELEMENT_BYTES; ++i) {
    target[i] = i < valid_bytes / ELEMENT_BYTES ? source[i] : (element)0;
  }
  // The instruction faults on a misaligned address; here that spoils the result.
  if (valid_bytes > 0 && ((size_t)source | (size_t)target) % bytes != 0) *target = (element)(-1000);
}

INLINE const global element* opaque(const global element* p) { return p; }

INLINE void commit_copies() {}
INLINE void await_stage() {}
INLINE void await_all_copies() {}
INLINE void prefetch_to_l2(const global element* line) {}
