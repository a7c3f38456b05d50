// The position, from 1, of the first NaN in x, or else of the first element with the greatest
// score. A score is |re| + |im| times the parameter `sign`: 1 for iamax, -1 for iamin.
#include "level1/packet.cl"

#if IS_DOUBLE
#define COUNT long
#else
#define COUNT int
#endif
typedef JOIN(COUNT, PACKET_REALS) counts;

// Each lane's best score, and how many of the item's packets came before it.
typedef struct {
  packet score;
  counts place;
} Tally;

typedef struct {
  real score;
  long index;
} Partial;

#if RESULT_BYTES == 8
typedef long Result;
#else
typedef int Result;
#endif

#define BEATS(challenger, holder) (!((challenger) <= (holder)) & ((holder) == (holder)))

INLINE Tally empty_tally() {
  const Tally tally = {(packet)(-INFINITY), (counts)(0)};
  return tally;
}

INLINE Partial empty_partial() {
  const Partial partial = {-INFINITY, LONG_MAX};
  return partial;
}

INLINE scalar padding(real sign) { return from_real(sign > 0 ? 0 : INFINITY); }

INLINE void add_tile(Tally* tally, const packet* xs, const packet* ys, real sign, int step) {
  UNROLL
  for (int p = 0; p < PACKETS; ++p) {
    const packet size = fabs(xs[p]);
    const packet score = sign * (IS_COMPLEX ? size + swap_parts(size) : size);
    const counts wins = BEATS(score, tally->score);
    tally->score = wins ? score : tally->score;
    tally->place = wins ? (counts)(step * PACKETS + p) : tally->place;
  }
}

INLINE Partial merge(Partial a, Partial b) {
  const bool takes_b = a.index < b.index ? BEATS(b.score, a.score) : !BEATS(a.score, b.score);
  a.score = takes_b ? b.score : a.score;
  a.index = takes_b ? b.index : a.index;
  return a;
}

INLINE Partial partial_of(Tally tally, Run run, long size) {
  const Lanes scores = {tally.score};
  const union {
    counts whole;
    COUNT at[PACKET_REALS];
  } places = {tally.place};
  Partial best = empty_partial();
  UNROLL
  for (int lane = 0; lane < LANES; ++lane) {
    const uint place = places.at[lane * SCALAR_REALS];
    const long tile = run.begin + place / PACKETS;
    const long index = element_index(tile, tile < run.dense_end, place % PACKETS, lane);
    // Only padding is clamped. It wins if x is empty, which gives the position 0.
    const Partial candidate = {real_part(scores.at[lane]), min(index, size - 1)};
    best = merge(best, candidate);
  }
  return best;
}

INLINE Result result_of(Partial best, real sign) { return best.index + 1; }

#include "level1/reduce.cl"
