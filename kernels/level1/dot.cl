// The sum of x[i] y[i].
#include "level1/packet.cl"

// Products of like parts, and of a real with an imaginary part.
typedef struct {
  packet like, unlike;
} Tally;
typedef scalar Partial, Result;

INLINE void add_tile(Tally* tally, const packet* xs, const packet* ys, real parameter, int step) {
  packet like = 0, unlike = 0;
  UNROLL
  for (int p = 0; p < PACKETS; ++p) {
    like += xs[p] * ys[p];
    if (IS_COMPLEX) unlike += xs[p] * swap_parts(ys[p]);
  }
  tally->like += like;
  tally->unlike += unlike;
}

INLINE Partial partial_of(Tally tally, Run run, long size) {
  const scalar like = sum_of_lanes(tally.like);
  return make_scalar(real_part(like) - imag_part(like), sum_of_reals(tally.unlike));
}

INLINE Result result_of(Partial sum, real parameter) { return sum; }

#include "level1/sum.cl"
