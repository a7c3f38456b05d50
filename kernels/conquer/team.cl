// A team works on one pole or root, its items dealing out the terms of the equation. It is a whole
// group, or a single item.
#include "conquer/secular.cl"

#include ARCHITECTURE

#define FOR_OWN_TERMS(i, span) \
  _Pragma("unroll 4") for (int i = span.begin + team_lane(); i < span.end; i += TEAM)

INLINE int team_lane() { return TEAM > 1 ? item_index() : 0; }
INLINE int busy_items(PoleSpan span) { return min(span.end - span.begin, TEAM); }

// Every item gets the same bits, so all take the same branches afterwards.
INLINE real4 team_sum(local real4* parts, PoleSpan span, real4 own) {
#if TEAM > 1
  parts[item_index()] = own;
  local_barrier();
  own = 0;
  for (int item = 0; item < busy_items(span); ++item) own += parts[item];
  local_barrier();
#endif
  return own;
}

INLINE real team_product(local real4* parts, PoleSpan span, real own) {
#if TEAM > 1
  parts[item_index()].x = own;
  local_barrier();
  own = 1;
  for (int item = 0; item < busy_items(span); ++item) own *= parts[item].x;
#endif
  return own;
}
