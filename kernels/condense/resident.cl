// The job of whole.cl for one matrix, by groups that wait for each other. Each keeps a strip of
// either copy in its registers throughout. All have the line, and find its reflector v. They then
// trade their elements of w = tau A^H v, and the next line comes from the group that holds it.
#define HEAD_ROWS ROWS
#include "common/mailbox.cl"
#include "common/meet.cl"
#include "reflectors/in_registers.cl"

#include "condense/tail_shared.cl"

// For the elements begin <= i < end of a vector.
typedef struct {
  volatile global Letter* letters;
  uint mark;
  int begin, end;
} Box;

// A group that reads a step's boxes sends something in one of the next two steps, which all wait
// for. So the boxes are free again after BOXED_STEPS.
INLINE Box box_of(volatile global Letter* mail, int step, int vector, int begin, int end) {
  const uint place = (uint)(step + 1) % BOXED_STEPS * BOXES + vector;
  const Box box = {mail + place * (ROWS * ITEMS * WORDS), step + 2, begin, end};
  return box;
}

INLINE bool holds(Box box, int i) { return i >= box.begin && i < box.end; }

INLINE volatile global Letter* letter_of(Box box, int i, int word) {
  return box.letters + i + word * (ROWS * ITEMS);
}

INLINE void send(Box box, int i, scalar value) {
  const Words parcel = {value};
  if (!holds(box, i)) return;
  UNROLL
  for (int w = 0; w < WORDS; ++w) post(letter_of(box, i, w), box.mark, parcel.words[w]);
}

// The rows that the box lacks get zeros.
INLINE void receive(Box box, scalar* x) {
  bool is_complete;
  do {
    Letter letters[ROWS][WORDS];
    UNROLL
    for (int r = 0; r < ROWS; ++r) {
      UNROLL
      for (int w = 0; w < WORDS; ++w) {
        letters[r][w] =
            holds(box, row_of(r)) ? *letter_of(box, row_of(r), w) : upsample(box.mark, 0u);
      }
    }
    is_complete = true;
    UNROLL
    for (int r = 0; r < ROWS; ++r) {
      Words parcel;
      UNROLL
      for (int w = 0; w < WORDS; ++w) {
        is_complete &= has_arrived(letters[r][w], box.mark);
        parcel.words[w] = (uint)letters[r][w];
      }
      x[r] = parcel.value;
    }
  } while (!is_complete);
}

// Does nothing unless the strip has such a column.
INLINE void send_column(Box box, const Strip* a, int col) {
  if (col < 0 || col >= WIDTH) return;
  UNROLL
  for (int r = 0; r < ROWS; ++r) {
    scalar value = a->at[0][r];
    UNROLL
    for (int j = 1; j < WIDTH; ++j) {
      const scalar candidate = a->at[j][r];
      value = j == col ? candidate : value;
    }
    send(box, row_of(r), value);
  }
}

// The strip's elements of w, which every item gets.
INLINE void send_weights(Box box, scalar* own_w, scalar tau, const scalar* v, const Strip* a,
                         int left, local GroupSums* sums) {
  project(own_w, v, a, 0, sums);
  scalar value = ZERO;
  UNROLL
  for (int j = 0; j < WIDTH; ++j) {
    own_w[j] = mul(tau, conjugate(own_w[j]));
    value = j == item_index() ? own_w[j] : value;
  }
  if (item_index() < WIDTH) send(box, left + item_index(), value);
}

// A similarity takes v w^H + w v^H, once w has lost half of its part along v. The next line x is
// the column of v's head.
INLINE void apply_similarity(Strip* a, scalar* x, Reflector H, const scalar* v, scalar* w,
                             const local scalar* own_v, const scalar* own_w,
                             local GroupSums* sums) {
  scalar terms[2] = {ZERO, ZERO};
  UNROLL
  for (int r = 0; r < ROWS; ++r) {
    terms[0] = mul_add(conjugate(v[r]), w[r], terms[0]);
    terms[1] = row_of(r) == H.head ? w[r] : terms[1];
  }
  add_across_group(terms, 2, sums);
  const scalar along_v = mul(conjugate(tau_of(H)) * -0.5f, terms[0]);
  UNROLL
  for (int r = 0; r < ROWS; ++r) {
    w[r] = mul_add(along_v, v[r], w[r]);
    x[r] = mul_add(v[r], -conjugate(terms[1] + along_v), x[r]) - w[r];
  }
  UNROLL
  for (int j = 0; j < WIDTH; ++j) {
    const scalar v_j = own_v[j], w_j = mul_add(along_v, v_j, own_w[j]);
    UNROLL
    for (int r = 0; r < ROWS; ++r)
      a->at[j][r] = mul_add(w[r], -conjugate(v_j), mul_add(v[r], -conjugate(w_j), a->at[j][r]));
  }
}

// One copy loses v w^H and the other w v^H, and they change places.
INLINE void reflect_and_turn(Strip* a, Strip* other, scalar* x, const scalar* v, const scalar* w,
                             const local scalar* own_v, const scalar* own_w) {
  UNROLL
  for (int r = 0; r < ROWS; ++r) x[r] -= w[r];
  UNROLL
  for (int j = 0; j < WIDTH; ++j) {
    const scalar v_j = own_v[j];
    UNROLL
    for (int r = 0; r < ROWS; ++r) {
      const scalar reflected = mul_add(v[r], -conjugate(own_w[j]), a->at[j][r]);
      a->at[j][r] = mul_add(w[r], -conjugate(v_j), other->at[j][r]);
      other->at[j][r] = reflected;
    }
  }
}

// Zeros stand for the columns that the copy lacks. A Hermitian diagonal is taken as real.
INLINE void load_own_strip(Strip* a, Matrix A, int left) {
  UNROLL
  for (int j = 0; j < WIDTH; ++j) {
    UNROLL
    for (int r = 0; r < ROWS; ++r) {
      const int i = row_of(r);
      const scalar value = i < A.rows && left + j < A.cols ? *address(A, i, left + j) : ZERO;
      a->at[j][r] = IS_HERMITIAN && i == left + j ? from_real(real_part(value)) : value;
    }
  }
}

KERNEL(ITEMS)
reduce_resident(VIEW(tall), VIEW(wide), volatile global Letter* mail, VIEW_OF(real, d),
                VIEW_OF(real, e), VIEW(tau), VIEW(odd_tau)) {
  local GroupSums sums;
  local scalar own_v[WIDTH];
  const Matrix tall = MATRIX(tall, 0), wide = MATRIX(wide, 0);
  const int m = tall.rows, n = tall.cols, left = group_index() * WIDTH;
  Strip a, other;
  load_own_strip(&a, tall, left);
  if (!IS_HERMITIAN) load_own_strip(&other, wide, left);
  scalar x[ROWS], v[ROWS], w[ROWS], own_w[WIDTH];
  const Box first_line = box_of(mail, -1, LINE_BOX, 0, m);
  send_column(first_line, &a, -left);
  MEET(CLK_LOCAL_MEM_FENCE);
  receive(first_line, x);

  for (int step = 0;; ++step) {
    const bool is_odd = !IS_HERMITIAN && step % 2 == 1, is_beside = IS_HERMITIAN || is_odd;
    const int k = IS_HERMITIAN ? step : step / 2, head = k + is_beside;
    const int rows = is_odd ? n : m, cols = is_odd ? m : n, lead = min(head, rows - 1);
    const Box line = box_of(mail, step, LINE_BOX, k + 1, cols),
              weights = box_of(mail, step, WEIGHT_BOX, k + 1, cols);

    const Reflector H = clear_column(x, v, head, rows, &sums);
    send_column(line, IS_HERMITIAN ? &a : &other, head - left);
    UNROLL
    for (int r = 0; r < ROWS; ++r) {
      if ((uint)(row_of(r) - left) < WIDTH) own_v[row_of(r) - left] = v[r];
    }
    send_weights(weights, own_w, tau_of(H), v, &a, left, &sums);

    // Each group stores its own rows of the line, and that of the head all that is left.
    global scalar* const column = is_odd ? address(wide, 0, k) : address(tall, 0, k);
    UNROLL
    for (int r = 0; r < ROWS; ++r) {
      const int i = row_of(r);
      if (i < k + is_odd || i >= rows || (uint)(max(i, lead) - left) >= WIDTH) continue;
      column[i] = i == k ? from_real(real_part(x[r])) : x[r];
      if (i == k) START(d, 0)[k * d_layout.row_stride] = real_part(x[r]);
      if (i == head && is_beside) START(e, 0)[k * e_layout.row_stride] = real_part(x[r]);
    }
    const Vector tau = is_odd ? VECTOR(odd_tau, 0) : VECTOR(tau, 0);
    if (item_index() == 0 && (uint)(lead - left) < WIDTH && k < tau.size)
      store_entry(tau, k, tau_of(H));

    // A group leaves when its strips lie before the next head.
    const int next_head = IS_HERMITIAN ? step + 2 : step / 2 + 1;
    if (head == n || left + WIDTH <= min(next_head, n - 1)) break;
    MEET(CLK_LOCAL_MEM_FENCE);
    receive(line, x);
    receive(weights, w);
    if (IS_HERMITIAN) {
      apply_similarity(&a, x, H, v, w, own_v, own_w, &sums);
    } else {
      reflect_and_turn(&a, &other, x, v, w, own_v, own_w);
    }
  }
}
