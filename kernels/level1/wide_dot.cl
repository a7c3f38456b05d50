// The parameter plus the sum of x[i] y[i], in double precision for vectors in single.
#include "level1/packet.cl"

#define WIDEN JOIN(convert_double, PACKET_REALS)

typedef union {
  JOIN(double, PACKET_REALS) whole;
  double at[LANES];
} Tally;
typedef double Partial;
#if RESULT_BYTES == 8
typedef double Result;
#else
typedef float Result;
#endif

INLINE void add_tile(Tally* tally, const packet* xs, const packet* ys, real parameter, int step) {
  UNROLL
  for (int p = 0; p < PACKETS; ++p) tally->whole += WIDEN(xs[p]) * WIDEN(ys[p]);
}

INLINE Partial partial_of(Tally tally, Run run, long size) {
  double sum = 0;
  UNROLL
  for (int lane = 0; lane < LANES; ++lane) sum += tally.at[lane];
  return sum;
}

INLINE Result result_of(Partial sum, real parameter) { return sum + parameter; }

#include "level1/sum.cl"
