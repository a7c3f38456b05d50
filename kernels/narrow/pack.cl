// Writes the image of X, whose rows are the lines, for elements of WORD_BYTES bytes. If it
// IS_PAIRED, each float becomes three numbers in bfloat16: its high part twice, and its low part.
#include "narrow/image.cl"

#if WORD_BYTES == 1
typedef uchar Word;
#elif WORD_BYTES == 2
typedef ushort Word;
#else
typedef uint Word;
#endif

#define IMAGE_BYTES (IS_PAIRED ? 2 : WORD_BYTES)
#define WORDS (PIECE_BYTES / IMAGE_BYTES)
#define PARTS (IS_PAIRED ? 3 : 1)

// The units would truncate a float.
INLINE uint rounded(uint word, int lost_bits) {
  if (WORD_BYTES < 4) return word;
  return isnan(as_float(word)) ? 0x7fc00000u
                               : (word + (1u << (lost_bits - 1))) >> lost_bits << lost_bits;
}

INLINE uint part_of_pair(uint word, bool is_low) {
  const uint high = rounded(word, 16);
  return (is_low ? rounded(as_uint(as_float(word) - as_float(high)), 16) : high) >> 16;
}

KERNEL(ITEMS) pack(VIEW_OF(Word, X), global uint4* image, ImageShape shape) {
  const Layout X = X_layout;
  const Share share = own_share(shape, X);
  const global Word* const line = START(X, 0) + min((long)share.line, X.rows - 1) * X.row_stride;
  // The low part of each factor meets the high part of the other.
  const uint low_place = shape.tile_lines == NARROW_ROWS ? 1 : 2;
  const long first = (long)((uint)share.piece / PARTS) * WORDS;
  uint piece[4] = {0, 0, 0, 0};
  UNROLL
  for (int w = 0; w < WORDS; ++w) {
    const uint place = (uint)share.piece % PARTS * WORDS + w;
    const long k = first + place / PARTS;
    const uint stored = line[min(k, X.cols - 1) * X.col_stride];
    const uint word =
        IS_PAIRED ? part_of_pair(stored, place % PARTS == low_place) : rounded(stored, 13);
    piece[w * IMAGE_BYTES / 4] |= (k < X.cols ? word : 0) << (8 * (w * IMAGE_BYTES % 4));
  }
  image[share.place] = (uint4)(piece[0], piece[1], piece[2], piece[3]);
}
