// The columns of the vectors that an item multiplies at a time.
enum { PRODUCT_COLS = 8 };

// A value of two blocks that merge, at its place in their order.
STRUCT_OF(real, SortedColumn) {
  real value, z, first, last;  // the ends are those of its right vector in the merged block
  real cosine, sine;           // of the rotation by which the pole before absorbs it, if it does
  int source;                  // its place before the merge
  int merged_col;              // its place after the merge if it is deflated, and else -1
  int is_right_only;           // the rotation leaves the left vectors alone
  // Of the whole merge, in its first column.
  int poles;
  real norm;
};

STRUCT(WholeProblems) {
  int squared, order;
  int last_order;  // of the last member
  int are_blocks;  // of one matrix, so a bidiagonal one has its padding row unless it is the last
  Index ld;        // of the squares in workspace
};
