// The search for a column's largest element, by groups that tell each other what they found.
#include "common/mailbox.cl"

#define HEATS (ITEMS >= 256 ? 16 : ITEMS >= 64 ? 8 : 1)
#define HEAT_SIZE (ITEMS / HEATS)

typedef struct {
  real size;
  int place;  // the index that the row would have if the interchanges so far had been made
  int row;
} Candidate;

typedef union {
  scalar value;
  Candidate candidate;
  uint words[MESSAGE_WORDS];
} Message;

INLINE void send(volatile global Letter* place, uint mark, Message message, int words) {
  UNROLL
  for (int w = 0; w < MESSAGE_WORDS; ++w) {
    if (w < words) post(place + w, mark, message.words[w]);
  }
}

// All words are fetched together, so that they cost one trip to memory.
INLINE Message receive(volatile global Letter* place, uint mark, int words) {
  Message message;
  bool is_complete;
  do {
    is_complete = true;
    UNROLL
    for (int w = 0; w < MESSAGE_WORDS; ++w) {
      const Letter letter = w < words ? place[w] : upsample(mark, 0u);
      message.words[w] = (uint)letter;
      is_complete &= has_arrived(letter, mark);
    }
  } while (!is_complete);
  return message;
}

INLINE real size_of(scalar a) { return fabs(real_part(a)) + fabs(imag_part(a)); }

INLINE Candidate no_candidate() {
  const Candidate none = {0, 0, 0};
  return none;
}

// As with iamax, the first of equals wins. A NaN never does: it shows up on a later diagonal.
INLINE Candidate better(Candidate holder, Candidate challenger) {
  const bool wins = (challenger.size > holder.size) |
                    ((challenger.size == holder.size) & (challenger.place < holder.place));
  holder.size = wins ? challenger.size : holder.size;
  holder.place = wins ? challenger.place : holder.place;
  holder.row = wins ? challenger.row : holder.row;
  return holder;
}

// `count` is a power of two, up to HEAT_SIZE.
INLINE Candidate best_of(const local Candidate* entries, int step, int count) {
  Candidate left[HEAT_SIZE];
  UNROLL
  for (int i = 0; i < HEAT_SIZE; ++i) left[i] = entries[i % count * step];
  UNROLL
  for (int node = HEAT_SIZE - 1; node > 0; --node) {
    const int parent = node - (1 << (31 - clz(node)));
    if (node < count) left[parent] = better(left[parent], left[node]);
  }
  return left[0];
}

typedef struct {
  Candidate entries[ITEMS], finalists[HEATS];
} Contest;

// Every item gets the result, and sees all that the group wrote before.
INLINE Candidate best_in_group(local Contest* contest, Candidate own) {
  const int item = item_index();
  contest->entries[item] = own;
  barrier(ALL_MEMORY);
  if (item < HEATS) contest->finalists[item] = best_of(contest->entries + item, HEATS, HEAT_SIZE);
  local_barrier();
  return best_of(contest->finalists, 1, HEATS);
}

// The board has two halves that take turns, since a group can be one round ahead of another.
INLINE volatile global Letter* notice(volatile global Letter* board, uint round, int group) {
  return board + (round % 2 * get_num_groups(0) + group) * MESSAGE_WORDS;
}

INLINE void announce(volatile global Letter* board, uint round, Candidate best) {
  Message message;
  message.candidate.size = best.size;
  message.candidate.place = best.place;
  message.candidate.row = best.row;
  if (item_index() == 0)
    send(notice(board, round, get_group_id(0)), round, message, sizeof(Candidate) / 4);
  barrier(CLK_GLOBAL_MEM_FENCE);
}

INLINE Candidate best_announced(local Contest* contest, volatile global Letter* board, uint round) {
  Candidate best = no_candidate();
  for (int group = item_index(); group < get_num_groups(0); group += ITEMS)
    best =
        better(best, receive(notice(board, round, group), round, sizeof(Candidate) / 4).candidate);
  return best_in_group(contest, best);
}
