// Passes words between running groups. Each travels in one 64-bit store together with a mark, so no
// fence is needed, and a reader pays for one trip to memory. A mailbox starts as zeros, and a place
// that is used again gets a new mark.
#include "common/scalar.cl"

#define WORDS (SCALAR_BYTES / 4)

typedef ulong Letter;

typedef union {
  scalar value;
  uint words[WORDS];
} Words;

INLINE void post(volatile global Letter* place, uint mark, uint word) {
  *place = upsample(mark, word);
}

INLINE bool has_arrived(Letter letter, uint mark) { return (uint)(letter >> 32) == mark; }

INLINE uint await(volatile global Letter* place, uint mark) {
  Letter letter;
  do {
    letter = *place;
  } while (!has_arrived(letter, mark));
  return (uint)letter;
}
