// Sums over all rows of a leaf, a column at a time, by groups of ITEMS that each hold some rows.
// Every group adds the same numbers in the same order, so all get the same totals.
#include "common/mailbox.cl"
#include "qr/leaf_shared.cl"

#define PARTS (ITEMS / WIDTH)
#define IN_FLIGHT (IS_DOUBLE ? 5 : 9)  // of the slots that an item reads

typedef struct {
  scalar parts[PARTS][WIDTH];
  scalar diagonal_row[WIDTH];
} Sums;

INLINE uint own_column() { return (uint)item_index() % WIDTH; }
INLINE uint own_part() { return (uint)item_index() / WIDTH; }

INLINE scalar total(const local Sums* sums, int j) {
  scalar even = sums->parts[0][j], odd = PARTS > 1 ? sums->parts[1 % PARTS][j] : ZERO;
  UNROLL
  for (int part = 2; part < PARTS; part += 2) {
    even += sums->parts[part][j];
    odd += sums->parts[part + 1][j];
  }
  return even + odd;
}

typedef struct {
  volatile global Letter* slots;
  int senders;
  uint mark;
} Mailbox;

// No group gets two rounds ahead of another, since it needs that one's sums.
INLINE Mailbox open_box(volatile global Letter* mail, long member, int groups, uint mark,
                        bool of_relay) {
  const long slot = member * MEMBER_SLOTS(groups) + (of_relay ? 2 : mark % 2) * BOX_SLOTS(groups);
  const Mailbox box = {mail + slot * (WIDTH * WORDS), of_relay ? 1 : groups, mark};
  return box;
}

INLINE volatile global Letter* own_letter(Mailbox box, int slot, int word) {
  return box.slots + (long)slot * (WIDTH * WORDS) + own_column() + word * WIDTH;
}

INLINE void send(Mailbox box, int slot, scalar value) {
  const Words parcel = {value};
  UNROLL
  for (int w = 0; w < WORDS; ++w) post(own_letter(box, slot, w), box.mark, parcel.words[w]);
}

// For the first WIDTH items. The diagonal, if the round has one, is among the first sender's rows.
INLINE void send_sums(Mailbox box, int sender, bool has_diagonal, const local Sums* sums) {
  const scalar sum = total(sums, own_column());
  const scalar top = MAY_LOAD(has_diagonal) ? sums->diagonal_row[own_column()] : ZERO;
  send(box, sender, sum);
  if (sender == 0) send(box, box.senders, top);
}

INLINE void receive_sums(Mailbox box, local Sums* sums) {
  scalar sum = ZERO;
  NO_UNROLL
  for (int first = own_part(); first <= box.senders; first += IN_FLIGHT * PARTS) {
    Words parcels[IN_FLIGHT];
    bool complete;
    do {
      Letter letters[IN_FLIGHT][WORDS];
      UNROLL
      for (int i = 0; i < IN_FLIGHT; ++i) {
        const int slot = first + i * PARTS;
        UNROLL
        for (int w = 0; w < WORDS; ++w) {
          letters[i][w] = slot <= box.senders ? *own_letter(box, min(slot, box.senders), w)
                                              : upsample(box.mark, 0u);
        }
      }
      complete = true;
      UNROLL
      for (int i = 0; i < IN_FLIGHT; ++i) {
        UNROLL
        for (int w = 0; w < WORDS; ++w) {
          complete &= has_arrived(letters[i][w], box.mark);
          parcels[i].words[w] = (uint)letters[i][w];
        }
      }
    } while (!complete);
    UNROLL
    for (int i = 0; i < IN_FLIGHT; ++i) {
      const bool is_row = first + i * PARTS == box.senders;
      if (is_row) sums->diagonal_row[own_column()] = parcels[i].value;
      sum += is_row ? ZERO : parcels[i].value;
    }
  }
  sums->parts[own_part()][own_column()] = sum;
}
