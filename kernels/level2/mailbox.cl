// Passes scalars between running groups. Each 32 bits travel in one 64-bit store together with the
// mark that they have arrived, so no fence is needed, and a reader pays for one trip to memory.
// A mailbox starts as zeros, and each place is written once.
#include "common/scalar.cl"

#define WORDS (SCALAR_BYTES / 4)
#define ARRIVED 0x100000000UL

typedef union {
  scalar value;
  uint words[WORDS];
} Letter;

INLINE void post(volatile global ulong* mailbox, long place, scalar value) {
  Letter letter;
  letter.value = value;
  UNROLL
  for (int w = 0; w < WORDS; ++w) mailbox[place * WORDS + w] = ARRIVED | letter.words[w];
}

// Waits for word w, counted from the start of a place.
INLINE uint await_word(volatile global ulong* mailbox, long place, int w) {
  ulong word;
  do {
    word = mailbox[place * WORDS + w];
  } while (word < ARRIVED);
  return (uint)word;
}
