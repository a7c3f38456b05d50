// The sum of |re| + |im| over x.
#include "level1/packet.cl"

typedef struct {
  packet sum;
} Tally;
typedef real Partial, Result;

INLINE void add_tile(Tally* tally, const packet* xs, const packet* ys, real parameter, int step) {
  packet sum = 0;
  UNROLL
  for (int p = 0; p < PACKETS; ++p) sum += fabs(xs[p]);
  tally->sum += sum;
}

INLINE Partial partial_of(Tally tally, Run run, long size) { return sum_of_reals(tally.sum); }
INLINE Result result_of(Partial sum, real parameter) { return sum; }

#include "level1/sum.cl"
