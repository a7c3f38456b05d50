// How the groups of an LU leaf tell each other their candidates, and the two rows to interchange.
// No group can be two columns ahead of another, so two rounds of letters serve in turn.
#include "common/mailbox.cl"
#include "lu/election.cl"
#include "lu/leaf.cl"

#define ROW_WORDS (WIDTH * WORDS)

// The letters for one column. Row g is group g's candidate, and the last is the diagonal's.
typedef struct {
  volatile global Letter *candidates, *rows;
  uint mark;
} Round;

// The marks leave room for k = leaf.width, which is posted but never read.
INLINE Round round_of(volatile global Letter* mail, long member, Leaf leaf, int k) {
  volatile global Letter* candidates =
      mail + (2 * member + (k & 1)) * ROUND_LETTERS(leaf.groups, ROW_WORDS);
  const Round round = {candidates, candidates + leaf.groups * CANDIDATE_LETTERS,
                       2 * leaf.first_row + k + 1};
  return round;
}

INLINE void post_candidate(Round round, int group, Candidate candidate) {
  volatile global Letter* place = round.candidates + group * CANDIDATE_LETTERS;
  post(place, round.mark, candidate.size);
  post(place + 1, round.mark, candidate.size >> 32);
  post(place + 2, round.mark, candidate.row);
}

INLINE Candidate await_candidate(Round round, int group) {
  volatile global Letter* place = round.candidates + group * CANDIDATE_LETTERS;
  Letter low, high, row;
  do {
    low = place[0];
    high = place[1];
    row = place[2];
  } while (!(has_arrived(low, round.mark) & has_arrived(high, round.mark) &
             has_arrived(row, round.mark)));
  return make_candidate(upsample((uint)high, (uint)low), row);
}

typedef union {
  scalar at[WIDTH];
  uint words[ROW_WORDS];
} __attribute__((aligned(16))) Row;

INLINE void post_row(Round round, int index, const local Row* row, int word) {
  post(round.rows + index * ROW_WORDS + word, round.mark, row->words[word]);
}

INLINE void await_row(Round round, int index, local Row* row, int word) {
  row->words[word] = await(round.rows + index * ROW_WORDS + word, round.mark);
}
