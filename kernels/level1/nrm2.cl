// The Euclidean norm of x, by Blue's three sums of squares: of small values scaled up, of medium
// ones, and of large ones scaled down. The values that a lane has in one tile go to the same sum,
// which keeps comparisons rare.
#include "level1/packet.cl"

// Squares between 1 / HUGE_SQUARE and HUGE_SQUARE are medium. It is also the scale of the others:
// any number of them then add up without overflow, and what underflows is below the roundoff.
#if IS_DOUBLE
#define HUGE_SQUARE 0x1p600
#else
#define HUGE_SQUARE 0x1p90f
#endif
#define TINY_SQUARE (1 / HUGE_SQUARE)

typedef struct {
  packet small, medium, large;
} Tally;
typedef JOIN(REAL, 4) Partial;
typedef real Result;

INLINE packet sum_of_squares(const packet* xs, packet scale) {
  packet sum = 0;
  UNROLL
  for (int p = 0; p < PACKETS; ++p) sum += (xs[p] * scale) * (xs[p] * scale);
  return sum;
}

// A NaN counts as medium.
INLINE void add_tile(Tally* tally, const packet* xs, const packet* ys, real parameter, int step) {
  const packet zero = 0, one = 1, tiny = TINY_SQUARE, huge = HUGE_SQUARE;
  const packet plain = sum_of_squares(xs, one);
  const packet scale = plain < tiny ? huge : plain > huge ? tiny : one;
  const packet scaled = sum_of_squares(xs, scale);
  tally->small += plain < tiny ? scaled : zero;
  tally->medium += scale == one ? scaled : zero;
  tally->large += plain > huge ? scaled : zero;
}

INLINE Partial partial_of(Tally tally, Run run, long size) {
  return (Partial)(sum_of_reals(tally.small), sum_of_reals(tally.medium), sum_of_reals(tally.large),
                   0);
}

INLINE Result result_of(Partial sums, real parameter) {
  const real small = sums.x, medium = sums.y, large = sums.z;
  if (large != 0) return sqrt(large + medium * TINY_SQUARE * TINY_SQUARE) * HUGE_SQUARE;
  if (medium != 0) return sqrt(medium + small * TINY_SQUARE * TINY_SQUARE);
  return sqrt(small) * TINY_SQUARE;
}

#include "level1/sum.cl"
