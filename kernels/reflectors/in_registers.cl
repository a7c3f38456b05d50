// A reflector for a column that a group holds as it does those of a strip. Its head is among the
// first HEAD_ROWS rows of the items.
#ifndef HEAD_ROWS
#define HEAD_ROWS 1
#endif
#define SUMS (WIDTH < 4 ? 4 : WIDTH)
#include "auxiliary/group_sums.cl"
#include "auxiliary/strip.cl"
#include "reflectors/reflector.cl"

INLINE bool is_behind(int r, int head) { return r >= HEAD_ROWS || row_of(r) > head; }

// Finds the reflector that clears x behind its head. x keeps what is before the head, and gets beta
// and the rest of v, as LAPACK stores them.
INLINE Reflector clear_column(scalar* x, scalar* v, int head, int length, local GroupSums* sums) {
  real squares = 0;
  scalar alpha = ZERO;
  UNROLL
  for (int r = 0; r < ROWS; ++r) {
    v[r] = is_behind(r, head) && r * ITEMS < length - item_index() ? x[r] : ZERO;
    squares = real_part(mul_add(conjugate(v[r]), v[r], from_real(squares)));
    alpha = r < HEAD_ROWS && row_of(r) == head ? x[r] : alpha;
  }
  Tally own = {0, squares, 0};
  if (!is_safe_sum(squares)) {
    own.moderate = 0;
    UNROLL
    for (int r = 0; r < ROWS; ++r) count(&own, v[r], 1);
  }
  scalar terms[4] = {from_real(own.small), from_real(own.moderate), from_real(own.large), alpha};
  add_across_group(terms, 4, sums);
  const Tally tail = {real_part(terms[0]), real_part(terms[1]), real_part(terms[2])};
  const Reflector H = make_reflector(head, length, terms[3], tail);
  UNROLL
  for (int r = 0; r < ROWS; ++r) {
    const bool is_head = row_of(r) == head;
    v[r] = is_behind(r, head) ? tail_entry(H, v[r]) : from_real(is_head && head < length);
    x[r] = is_behind(r, head) ? v[r] : is_head ? from_real(beta_of(H)) : x[r];
  }
  return H;
}

// v^H times each column of a strip.
INLINE void project(scalar* dots, const scalar* v, const Strip* a, int first,
                    local GroupSums* sums) {
  UNROLL
  for (int j = first; j < WIDTH; ++j) {
    dots[j] = ZERO;
    UNROLL
    for (int r = 0; r < ROWS; ++r) dots[j] = mul_add(conjugate(v[r]), a->at[j][r], dots[j]);
  }
  add_across_group(dots + first, WIDTH - first, sums);
}
