// Passes words between running groups. Each travels in one 64-bit store together with the mark
// that it has arrived, so no fence is needed, and a reader pays for one trip to memory. A mailbox
// starts as zeros, and each place is written once.
#include "common/scalar.cl"

#define ARRIVED 0x100000000UL

INLINE void post(volatile global ulong* place, uint word) { *place = ARRIVED | word; }

INLINE uint await(volatile global ulong* place) {
  ulong letter;
  do {
    letter = *place;
  } while (letter < ARRIVED);
  return (uint)letter;
}
