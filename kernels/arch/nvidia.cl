// NVIDIA's PTX instructions, one to a function, from compute capability 8.0. GENERATION is 90 for
// 9.0. arch/plain.cl and arch/nvidia/twins.cl explain them, and have a plain twin of each.
#include "common/scalar.cl"

#if EMULATED
#include "arch/plain.cl"
#ifdef MATRIX_ENGINE
#include "arch/nvidia/twins.cl"
#endif
#else

#define UNROLL_NATIVE UNROLL

INLINE uint from_lane(uint x, uint distance, local uint* words) {
  uint other;
  __asm__ volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, 0xffffffff;"
                   : "=r"(other)
                   : "r"(x), "r"(distance));
  return other;
}

INLINE uint sub_group_max(uint x, local uint* words) {
  uint largest;
  __asm__ volatile("redux.sync.max.u32 %0, %1, 0xffffffff;" : "=r"(largest) : "r"(x));
  return largest;
}

INLINE void arrive(global uint* arrivals) {
  __asm__ volatile("red.release.gpu.global.add.u32 [%0], 1;" ::"l"(arrivals) : "memory");
}

INLINE uint arrived(global uint* arrivals) {
  uint count;
  __asm__ volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(count) : "l"(arrivals) : "memory");
  return count;
}

// A division branches for its special cases, which keeps several from overlapping.
INLINE real quick_reciprocal(real x) {
  real y;
#if IS_DOUBLE
  __asm__("rcp.approx.ftz.f64 %0, %1;" : "=d"(y) : "d"(x));  // 20 bits
  const real error = fma(-x, y, 1.0);
  y = fma(y, fma(error, error, error), y);
#else
  __asm__("rcp.approx.ftz.f32 %0, %1;" : "=f"(y) : "f"(x));
#endif
  return fma(y, fma(-x, y, (real)1), y);
}

INLINE uint dot_bytes(uint a, uint b, uint sum) {
  __asm__("dp4a.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
  return sum;
}

#ifdef MATRIX_ENGINE

// The twins pass values between lanes through this. The instructions need nothing.
typedef uchar Exchange;

#define COPY_ASYNC(cache, bytes)                                           \
  __asm__ volatile("cp.async." #cache ".shared.global [%0], [%1], " #bytes \
                   ", %2;" ::"r"((uint)(size_t)target),                    \
                   "l"(source), "r"(valid_bytes))

INLINE void copy_async(local element* target, const global element* source, int bytes,
                       int valid_bytes) {
  if (bytes == 16) COPY_ASYNC(cg, 16);
  if (bytes == 8) COPY_ASYNC(ca, 8);
  if (bytes == 4) COPY_ASYNC(ca, 4);
#if IS_HALF
  if (bytes == 2) *target = valid_bytes > 0 ? *source : 0;  // too small for the instruction
#endif
}

// Hides how p was computed. The compiler would keep each copy's address in registers of its own.
INLINE const global element* opaque(const global element* p) {
  __asm__ volatile("" : "+l"(p));
  return p;
}

INLINE void commit_copies() { __asm__ volatile("cp.async.commit_group;"); }

// Waits until the oldest stage in flight has arrived.
INLINE void await_stage() {
  __asm__ volatile("cp.async.wait_group %0;" ::"n"(STAGES - 2) : "memory");
}

INLINE void await_all_copies() { __asm__ volatile("cp.async.wait_all;" ::: "memory"); }

INLINE void prefetch_to_l2(const global element* line) {
  __asm__ volatile("prefetch.global.L2 [%0];" ::"l"(line));
}

#if IS_HALF || defined(NARROW_ENGINE)

// Four 8 x 8 matrices; lanes 8 i to 8 i + 7 name the rows of matrix i.
INLINE uint4 load_matrices(const local ushort* row, bool transposed, local Exchange* exchange) {
  uint r0, r1, r2, r3;
  if (transposed) {
    __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];"
                     : "=r"(r0), "=r"(r1), "=r"(r2), "=r"(r3)
                     : "r"((uint)(size_t)row)
                     : "memory");
  } else {
    __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
                     : "=r"(r0), "=r"(r1), "=r"(r2), "=r"(r3)
                     : "r"((uint)(size_t)row)
                     : "memory");
  }
  return (uint4)(r0, r1, r2, r3);
}

// c (16 x 8) += a (16 x 16) b (16 x 8)
INLINE void mma_half(float* c, uint4 a, uint2 b, local Exchange* exchange) {
  __asm__ volatile(
      "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, "
      "{%0,%1,%2,%3};"
      : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
      : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b.x), "r"(b.y));
}

#elif TF32_PARTS

// The nearest number of 11 bits. Only Hopper's form is a single machine instruction.
INLINE float to_tf32(float x) {
  uint rounded;
#if GENERATION >= 90
  __asm__("cvt.rn.tf32.f32 %0, %1;" : "=r"(rounded) : "f"(x));
#else
  __asm__("cvt.rna.tf32.f32 %0, %1;" : "=r"(rounded) : "f"(x));
  rounded &= 0xffffe000u;  // the manual leaves the unused bits open
#endif
  return as_float(rounded);
}

// c (16 x 8) + a (16 x 8) b (8 x 8)
INLINE float4 mma_tf32(float4 c, float4 a, float2 b, local Exchange* exchange) {
  float d0, d1, d2, d3;
  __asm__ volatile(
      "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, "
      "{%10,%11,%12,%13};"
      : "=f"(d0), "=f"(d1), "=f"(d2), "=f"(d3)
      : "r"(as_uint(a.x)), "r"(as_uint(a.y)), "r"(as_uint(a.z)), "r"(as_uint(a.w)),
        "r"(as_uint(b.x)), "r"(as_uint(b.y)), "f"(c.x), "f"(c.y), "f"(c.z), "f"(c.w));
  return (float4)(d0, d1, d2, d3);
}

#elif UNIT_ROWS == 8

// c (8 x 8) += a (8 x 4) b (4 x 8), the only shape before Hopper.
INLINE void mma_double_8(double* c, double a, double b, local Exchange* exchange) {
  __asm__ volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};"
                   : "+d"(c[0]), "+d"(c[1])
                   : "d"(a), "d"(b));
}

#else

// c (16 x 8) += a (16 x 4) b (4 x 8)
INLINE void mma_double(double* c, double2 a, double b, local Exchange* exchange) {
  __asm__ volatile(
      "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 "
      "{%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
      : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
      : "d"(a.x), "d"(a.y), "d"(b));
}

#endif
#endif  // MATRIX_ENGINE
#endif  // EMULATED

#if defined(MATRIX_ENGINE) && !defined(NARROW_ENGINE)
#include "arch/nvidia/fragments.cl"
#endif
