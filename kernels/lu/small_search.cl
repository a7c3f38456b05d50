// A team's search for its pivot. With LANES > 1, each run of that many items in an NVIDIA warp
// first finds its own best without local memory.
#include "batched/team.cl"

#if IS_DOUBLE
typedef ulong Size;
#define SIZE_BITS as_ulong
#else
typedef uint Size;
#define SIZE_BITS as_uint
#endif

// The larger size wins, and then the smaller tag.
typedef struct {
  Size size;
  uint tag;
} __attribute__((aligned(2 * REAL_BYTES))) Candidate;

// |re| + |im|, as bits that have the same order, with NaN above all.
INLINE Size size_of(scalar a) {
  return SIZE_BITS(IS_COMPLEX ? fabs(real_part(a)) + fabs(imag_part(a)) : fabs(real_part(a)));
}

INLINE Candidate better(Candidate a, Candidate b) {
  const bool b_wins = (b.size > a.size) | ((b.size == a.size) & (b.tag < a.tag));
  const Candidate winner = {b_wins ? b.size : a.size, b_wins ? b.tag : a.tag};
  return winner;
}

#if LANES == 32
INLINE uint warp_max(uint x) {
  uint largest;
  __asm__ volatile("redux.sync.max.u32 %0, %1, 0xffffffff;" : "=r"(largest) : "r"(x));
  return largest;
}

INLINE Candidate best_of_lanes(Candidate own) {
  Size size = 0;
#if IS_DOUBLE
  size = (Size)warp_max(own.size >> 32) << 32;
  size |= warp_max(own.size >= size ? (uint)own.size : 0);
#else
  size = warp_max(own.size);
#endif
  const Candidate best = {size, ~warp_max(own.size == size ? ~own.tag : 0)};
  return best;
}
#elif LANES > 1
// x of the lane whose number differs in the bits of `distance`.
INLINE uint from_lane(uint x, uint distance) {
  uint other;
  __asm__ volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, 0xffffffff;"
                   : "=r"(other)
                   : "r"(x), "r"(distance));
  return other;
}

INLINE Candidate best_of_lanes(Candidate best) {
  UNROLL
  for (uint distance = 1; distance < LANES; distance *= 2) {
    Candidate other = {from_lane(best.size, distance), from_lane(best.tag, distance)};
#if IS_DOUBLE
    other.size |= (Size)from_lane(best.size >> 32, distance) << 32;
#endif
    best = better(best, other);
  }
  return best;
}
#else
INLINE Candidate best_of_lanes(Candidate own) { return own; }
#endif

#define RUNS (TEAM / LANES)

// A barrier must pass before `runs` is used again.
INLINE Candidate best_of_team(Candidate own, local Candidate* runs) {
  Candidate best = best_of_lanes(own);
#if RUNS > 1
  if (own_row() % LANES == 0) runs[own_row() / LANES] = best;
  local_barrier();
  best = runs[0];
#pragma unroll 4
  for (int run = 1; run < RUNS; ++run) best = better(best, runs[run]);
#endif
  return best;
}
