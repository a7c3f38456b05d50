// An image of an operand has its lines, the rows of A or the columns of B, in tiles of NARROW_ROWS
// or NARROW_COLS. A tile has the first piece of each line, then the second, and so on, padded with
// zeros to whole stages. So each stage lies in memory as the matrix units read it.
#define PIECE_BYTES 16
#define STAGE_PIECES 8

// A group that writes an image takes one stage of so many lines.
#define PACKED_LINES 32

// An image may have several planes, each a matrix of its own.
STRUCT(ImageShape) {
  int tile_lines, lines, stages;  // with their padding
  int planes;
  int run_shift;  // A's lines are in an order for runs of a piece of C, which has 2^run_shift rows
};

// Where an engine finds an operand: in its image, or in place, with memory running along each line
// or across the lines. It then makes a tensor map.
ENUM(Source){from_image, by_lines, across_lines};
#define MAP_BYTES 128

// An emulated product's sizes are first summed over the first 1 / SAMPLED of the stages, and then
// over all of them in the tiles that are still in doubt.
ENUM(Pass){all_products, sampled_sizes, all_sizes};
#define SAMPLED 4

STRUCT(NarrowJob) {
  TileGrid grid;
  Region region;
  Layout C;  // for residues, a member for each plane but the first
  Layout A_in_place, B_in_place;
  ImageShape A, B;
  int first_plane, tasks, groups;

  int is_complex;  // says which moduli the planes have
  Pass pass;
  int first_doubt;      // the tiles' doubts follow their failures
  unsigned least_size;  // of the first plane's sums in a tile that is certified

  float alpha, beta;
  int integer_alpha, integer_beta;
};
