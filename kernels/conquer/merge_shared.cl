// The columns of a level's table, which has a row for each pole and the root above it.
ENUM(SecularField){
    // Given.
    pole,          // ascending within an equation
    weight,        // with the sign of z
    total_weight,  // of the equation, in its last row
    first,         // element of the pole's right vector, in the merged block
    last,
    // For the level above.
    root,
    root_first,
    root_last,
    // For the vectors.
    origin,
    offset,
    z,
    right_scale,
    left_scale,
    field_count,
};

// Each needs all the results of the one before.
enum { ROOTS_PHASE, Z_PHASE, ENDS_PHASE };

// The rows of the table that make up one equation.
STRUCT(PoleSpan) { int begin, end; };

// What a row of a stack belongs to.
STRUCT(StackRow) {
  int begin, middle, end;  // the two blocks that merge
  int first_root, roots;   // their equation's rows in the table
  int pole;                // row r of a block: the pole of its kept column r, or -1
};

STRUCT(StackTiles) { int rows, cols, tile_rows, tile_cols, tiles_across; };

// What deflation does with a column. -1 is for none.
STRUCT_OF(real, ColumnMove) {
  // The rotation by which an earlier column absorbs this one's z.
  real cosine ON_HOST(= 1), sine ON_HOST(= 0);
  int next ON_HOST(= -1);  // the column that is absorbed next
  int is_absorbed ON_HOST(= 0);
  int is_right_only ON_HOST(= 0);  // that rotation leaves the left vectors alone
  int merged_col ON_HOST(= -1);    // where it goes if it is deflated
  // Where each block's part goes if it is not.
  int first_kept_col ON_HOST(= -1), second_kept_col ON_HOST(= -1);
};
