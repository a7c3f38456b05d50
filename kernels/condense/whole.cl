// LAPACK's hetd2 or gebd2 for a member that one group takes whole. It works on a full copy, and for
// a bidiagonal form on the adjoint's too, which take turns. Each step clears a copy's first row
// from the right. One pass then gives the other rows the update that is pending, and multiplies
// them by the reflector. An item has a row, so few sums cross items.
#define SUMS 4
#include "auxiliary/group_sums.cl"
#include "common/meet.cl"
#include "reflectors/reflector.cl"

#define FOR_OWN(i, begin, end) for (int i = (begin) + item_index(); i < (end); i += ITEMS)
#define IN_FLIGHT (SCALAR_BYTES > 8 ? 4 : 8)

// A step takes y v^H from its own copy, and so v y^H from the other.
typedef struct {
  global scalar *v, *y;
} Step;

// The copy that a step works on. It lacks the updates of two steps, which for a Hermitian matrix
// are one and the same.
typedef struct {
  global scalar* data;
  long ld;
  int rows, cols;
  Step older, last;
} Copy;

INLINE Step step_at(Matrix vectors, int step) {
  const int place = (step + 3) % 3 * 2;
  const Step s = {address(vectors, 0, place), address(vectors, 0, place + 1)};
  return s;
}

INLINE scalar up_to_date(Copy M, scalar a, scalar older_y, scalar last_v, int j) {
  return a - (mul(older_y, conjugate(M.older.v[j])) + mul(last_v, conjugate(M.last.y[j])));
}

INLINE scalar element_of(Copy M, int i, int j) {
  return up_to_date(M, M.data[i + j * M.ld], M.older.y[i], M.last.v[i], j);
}

// Finds the reflector for row k from column `head` on. `line` gets it as LAPACK stores it.
INLINE Reflector clear_row(Copy M, int k, int head, global scalar* v, global scalar* line,
                           local GroupSums* sums) {
  Tally own = {0, 0, 0};
  scalar alpha = ZERO;
  FOR_OWN(j, head, M.cols) {
    const scalar x = conjugate(element_of(M, k, j));
    v[j] = x;
    alpha = j == head ? x : alpha;
    count(&own, j == head ? ZERO : x, 1);
  }
  scalar terms[4] = {from_real(own.small), from_real(own.moderate), from_real(own.large), alpha};
  add_across_group(terms, 4, sums);
  const Tally tail = {real_part(terms[0]), real_part(terms[1]), real_part(terms[2])};
  const Reflector H = make_reflector(head, M.cols, terms[3], tail);
  FOR_OWN(j, head, M.cols) {
    const scalar entry = entry_of(H, j, v[j]);
    v[j] = entry;
    line[j] = j == head ? from_real(beta_of(H)) : entry;
  }
  return H;
}

// Updates row i in every `stride`-th stretch of columns from `left` on, and multiplies those by v.
INLINE scalar sweep_row(Copy M, int i, int left, int stride, const global scalar* v) {
  const scalar older_y = M.older.y[i], last_v = M.last.v[i];
  scalar sum = ZERO;
  NO_UNROLL
  for (; left < M.cols; left += stride) {
    scalar a[IN_FLIGHT], weight[IN_FLIGHT];
    UNROLL
    for (int c = 0; c < IN_FLIGHT; ++c) {
      const int j = min(left + c, M.cols - 1);
      a[c] = up_to_date(M, M.data[i + j * M.ld], older_y, last_v, j);
      weight[c] = v[j];
    }
    UNROLL
    for (int c = 0; c < IN_FLIGHT; ++c) {
      if (left + c >= M.cols) continue;
      M.data[i + (left + c) * M.ld] = a[c];
      sum = mul_add(a[c], weight[c], sum);
    }
  }
  return sum;
}

// y = tau M v, from row `top` and column `head` on. Few rows are shared among slices of the group.
// Each item leaves the elements that FOR_OWN gives it.
INLINE void multiply(Copy M, int top, int head, scalar tau, Step own, local scalar* parts) {
  const int item = item_index(), rows = M.rows - top;
  const int lanes = clamp((rows + 31) / 32 * 32, 32, ITEMS), slices = ITEMS / lanes;
  scalar sum = ZERO;
  for (int i = top + item % lanes; i < M.rows && item / lanes < slices; i += lanes) {
    sum = sweep_row(M, i, head + item / lanes * IN_FLIGHT, slices * IN_FLIGHT, own.v);
    if (slices == 1) own.y[i] = mul(tau, sum);
  }
  parts[item] = sum;
  MEET(CLK_LOCAL_MEM_FENCE);
  if (slices > 1 && item < rows) {
    for (int slice = 1; slice < slices; ++slice) sum += parts[item + slice * lanes];
    own.y[top + item] = mul(tau, sum);
  }
}

// `tall` has at least as many rows as columns, and `wide` is its adjoint or, if it is Hermitian,
// itself. Each ends with the reflectors of its columns. `vectors` has six columns.
KERNEL(ITEMS)
reduce_whole(VIEW(tall), VIEW(wide), int is_hermitian, VIEW(vectors), VIEW_OF(real, d),
             VIEW_OF(real, e), VIEW(tau), VIEW(odd_tau)) {
  local GroupSums sums;
  local scalar parts[ITEMS];
  const long member = group_index();
  const Matrix tall = MATRIX(tall, member), wide = MATRIX(wide, member);
  const Matrix vectors = MATRIX(vectors, member);
  FOR_OWN(i, 0, tall.rows) {
    for (int j = 0; j < 6; ++j) store(vectors, i, j, ZERO);
    if (is_hermitian) store(tall, i, i, from_real(real_part(load(tall, i, i))));
  }

  int step = 0;
  NO_UNROLL_DO
  do {
    const bool is_odd = !is_hermitian && step % 2 == 1, is_beside = is_hermitian || is_odd;
    const int k = is_hermitian ? step : step / 2, head = k + is_beside;
    const Matrix used = is_odd ? tall : wide, other = is_odd ? wide : tall;
    const Step own = step_at(vectors, step), last = step_at(vectors, step - 1);
    const Copy M = {used.data,
                    used.col_stride,
                    used.rows,
                    used.cols,
                    is_hermitian ? last : step_at(vectors, step - 2),
                    last};
    MEET(ALL_MEMORY);
    if (is_hermitian && item_index() == 0) {
      const real diagonal = real_part(element_of(M, k, k));
      store(tall, k, k, from_real(diagonal));
      START(d, member)[k * d_layout.row_stride] = diagonal;
    }

    const Reflector H = clear_row(M, k, head, own.v, address(other, 0, k), &sums);
    if (item_index() == 0) {
      const Vector tau = is_odd ? VECTOR(odd_tau, member) : VECTOR(tau, member);
      if (k < tau.size) store_entry(tau, k, tau_of(H));
      if (!is_beside) START(d, member)[k * d_layout.row_stride] = beta_of(H);
      if (is_beside && head < M.cols) START(e, member)[k * e_layout.row_stride] = beta_of(H);
    }
    MEET(ALL_MEMORY);
    multiply(M, head < M.cols ? k + 1 : M.rows, head, tau_of(H), own, parts);

    // A similarity takes y v^H + v y^H, once y has lost half of its part along v.
    scalar along_v = ZERO;
    const int end = is_hermitian ? M.rows : 0;
    FOR_OWN(i, head, end) { along_v = mul_add(conjugate(own.v[i]), own.y[i], along_v); }
    add_across_group(&along_v, 1, &sums);
    along_v = mul(conjugate(tau_of(H)) * -0.5f, along_v);
    FOR_OWN(i, head, end) { own.y[i] = mul_add(along_v, own.v[i], own.y[i]); }
  } while (++step < tall.cols * (is_hermitian ? 1 : 2));
}
