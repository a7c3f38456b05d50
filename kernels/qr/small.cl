// LAPACK's geqr2 for small members, and the rest of gels if there is a B. A team keeps a member in
// local memory, and each item has a column of A or of B. All find each reflector for themselves, so
// a step needs only one barrier.
#include "batched/safe_range.cl"
#include "common/meet.cl"
#include "reflectors/reflector.cl"

typedef struct {
  local scalar* data;
  int ld;    // odd, against bank conflicts
  int size;  // its items, and the member's columns
  int own;   // this item's column
  bool is_busy;
} Team;

INLINE local scalar* column_of(Team team, int j) { return team.data + j * team.ld; }

INLINE Reflector find_reflector(const local scalar* x, int head, int length) {
  real squares = 0;
#pragma unroll 4
  for (int i = head + 1; i < length; ++i)
    squares = real_part(mul_add(conjugate(x[i]), x[i], from_real(squares)));
  Tally tail = {0, is_safe_sum(squares) ? squares : 0, 0};
  for (int i = is_safe_sum(squares) ? length : head + 1; i < length; ++i) count(&tail, x[i], 1);
  return make_reflector(head, length, x[head], tail);
}

// y = H^H y, for the reflector that clears x. The loads go in fours, since a store might alias
// them.
INLINE void reflect(local scalar* y, Reflector H, const local scalar* x) {
  scalar dot = y[H.head];
#pragma unroll 4
  for (int i = H.head + 1; i < H.length; ++i)
    dot = mul_add(conjugate(tail_entry(H, x[i])), y[i], dot);
  const scalar weight = -mul(conjugate(tau_of(H)), dot);
  y[H.head] += weight;
  int i = H.head + 1;
  for (; i + 4 <= H.length; i += 4) {
    scalar sums[4];
    UNROLL
    for (int r = 0; r < 4; ++r) sums[r] = mul_add(tail_entry(H, x[i + r]), weight, y[i + r]);
    UNROLL
    for (int r = 0; r < 4; ++r) y[i + r] = sums[r];
  }
  for (; i < H.length; ++i) y[i] = mul_add(tail_entry(H, x[i]), weight, y[i]);
}

// A's columns are the team's from `left` on. Neighbouring items take neighbouring rows.
INLINE void load_columns(Team team, int left, Matrix A) {
  for (int i = team.own; team.is_busy && i < A.rows; i += team.size) {
#pragma unroll 8
    for (int j = 0; j < (int)A.cols; ++j) column_of(team, left + j)[i] = load(A, i, j);
  }
}

INLINE void store_columns(Team team, int left, Matrix A) {
  for (int i = team.own; team.is_busy && i < A.rows; i += team.size) {
#pragma unroll 8
    for (int j = 0; j < (int)A.cols; ++j) store(A, i, j, column_of(team, left + j)[i]);
  }
}

// Returns the tau of the item's column.
INLINE scalar factor(Team team, int m, int steps) {
  Reflector own_reflector = {0, 0, 1, 0, ZERO, ZERO};
  local scalar* const y = column_of(team, team.own);
  int k = 0;
  NO_UNROLL_DO
  do {
    MEET(CLK_LOCAL_MEM_FENCE);
    if (!team.is_busy || team.own < k) continue;
    const Reflector H = find_reflector(column_of(team, k), k, m);
    if (team.own == k) own_reflector = H;
    if (team.own > k && !is_zero(H.divisor)) reflect(y, H, column_of(team, k));
  } while (++k < steps);
  MEET(CLK_LOCAL_MEM_FENCE);

  if (team.is_busy && team.own < steps) {
    y[team.own] = from_real(beta_of(own_reflector));
    for (int i = team.own + 1; i < m; ++i) y[i] = tail_entry(own_reflector, y[i]);
  }
  MEET(ALL_MEMORY);
  return tau_of(own_reflector);
}

INLINE void shift_rows(local scalar* y, int begin, int end, int exponent) {
  for (int i = begin; exponent != 0 && i < end; ++i) y[i] = shifted(y[i], exponent);
}

// Brings A and B away from the ends of the range. `sizes` has a place for each of the team's items.
INLINE MemberScale scale_member(Team team, int m, int n, local real* sizes) {
  local scalar* const y = column_of(team, team.own);
  MEET(CLK_LOCAL_MEM_FENCE);
  real own = 0, of_a = 0, of_b = 0;
  for (int i = 0; team.is_busy && i < m; ++i) own = fmax(own, size_of(y[i]));
  if (team.is_busy) sizes[team.own] = own;
  MEET(CLK_LOCAL_MEM_FENCE);
  for (int j = 0; team.is_busy && j < team.size; ++j) {
    of_a = j < n ? fmax(of_a, sizes[j]) : of_a;
    of_b = j < n ? of_b : fmax(of_b, sizes[j]);
  }
  const MemberScale scale = scale_for(of_a, of_b);
  shift_rows(y, 0, m, team.own < n ? scale.of_a : scale.of_b);
  return scale;
}

// Returns LAPACK's info.
INLINE int solve(Team team, int m, int n, MemberScale scale) {
  local scalar* const y = column_of(team, team.own);
  const bool solves = team.is_busy && team.own >= n;
  int zero_pivot = 0;
  for (int k = n - 1; team.is_busy && k >= 0; --k) {
    const local scalar* const r = column_of(team, k);
    zero_pivot = is_zero(r[k]) ? k + 1 : zero_pivot;
    if (!solves) continue;
    const scalar x = y[k] = divide(y[k], make_divisor(r[k]));
    for (int i = 0; i < k; ++i) y[i] = mul_add(r[i], -x, y[i]);
  }
  MEET(CLK_LOCAL_MEM_FENCE);
  if (solves) {
    shift_rows(y, 0, n, scale.of_a - scale.of_b);
    shift_rows(y, n, m, -scale.of_b);
    for (int i = 0; scale.matrix != ordinary_matrix && i < m; ++i) y[i] = filling_for(scale.matrix);
  } else {
    shift_rows(y, 0, team.own + 1, -scale.of_a);
  }
  MEET(CLK_LOCAL_MEM_FENCE);
  return scale.matrix == ordinary_matrix ? zero_pivot : 0;
}

KERNEL(ITEMS)
small_qr(VIEW(A), VIEW(tau), VIEW(B), VIEW_OF(int, info), long members, int teams) {
  local scalar memory[CAPACITY];
  const int m = A_layout.rows, n = A_layout.cols, size = n + B_layout.cols;
  const int index = item_index() / size, place = min(index, teams - 1);
  const long wanted = group_index() * teams + index, member = min(wanted, members - 1);
  const Team team = {memory + place * size * (m | 1), m | 1, size, item_index() % size,
                     index < teams && wanted < members};
  load_columns(team, 0, MATRIX(A, member));
#if SOLVES
  local real sizes[ITEMS];
  load_columns(team, n, MATRIX(B, member));
  const MemberScale scale = scale_member(team, m, n, sizes + place * size);
  factor(team, m, n);
  const int info = solve(team, m, n, scale);
  if (team.is_busy && team.own == 0) *START(info, member) = info;
  if (info == 0) store_columns(team, n, MATRIX(B, member));
#else
  const scalar tau = factor(team, m, min(m, n));
  if (team.is_busy && team.own < min(m, n)) store_entry(VECTOR(tau, member), team.own, tau);
#endif
  store_columns(team, 0, MATRIX(A, member));
}
