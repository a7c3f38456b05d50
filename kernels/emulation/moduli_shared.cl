// Each list is pairwise coprime. Modulo each complex one, -1 has a square root s. A complex product
// then takes two real ones, of the planes re + s im and re - s im.
#define REAL_MODULI 256, 255, 253, 251, 247, 241, 239, 233, 229, 227, 223, 217, 211, 199
#define COMPLEX_MODULI 241, 233, 229, 221, 205, 197, 193, 181, 173, 157, 149, 137, 113, 109, 101

// So many give each operand about two bits more than its precision has.
#define MODULI_FOR(is_double, is_complex) (!(is_double) ? 7 : (is_complex) ? 15 : 14)
#define MOST_MODULI 15

// In place of a line's exponent: it is zero, or it is not finite or too near an end of the range.
#define ZERO_LINE 100000
#define UNFIT_LINE 100001

// The residue of an integer, made unsigned by half of its range, is a weighted sum of its bytes.
// A plane has a word of weights for each word of the real part, and then of the imaginary part.
STRUCT(Splitting) {
  unsigned moduli[MOST_MODULI], reciprocals[MOST_MODULI];
  unsigned biases[2 * MOST_MODULI], weights[8 * MOST_MODULI];
  int size_shift;  // leaves a byte of a typical integer
};

// An item joins the residues in one word of each plane.
#define JOINED_ROWS 4

#define FRACTION_BITS 19

// The Chinese remainder theorem: an integer is a weighted sum of its residues, less the nearest
// multiple of the product P of the moduli. A weight has four words, the lowest first, and is also
// given as a fraction of P. Those of the imaginary part follow those of the real part.
STRUCT(Joining) {
  unsigned moduli[MOST_MODULI];
  unsigned weights[8 * MOST_MODULI], fractions[2 * MOST_MODULI], minus_product[4];
};
