// The part of reduce.cl's needs that all sums share. Partial is a number or a vector of them.
#include "level1/packet.cl"

INLINE Tally empty_tally() {
  const Tally tally = {0};
  return tally;
}
INLINE Partial empty_partial() { return 0; }
INLINE scalar padding(real parameter) { return ZERO; }
INLINE Partial merge(Partial a, Partial b) { return a + b; }

#include "level1/reduce.cl"
