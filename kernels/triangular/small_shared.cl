// A solve with one triangle of A, or of its transpose, as a set of these.
#define SOLVE_LOWER 1
#define SOLVE_UNIT 2
#define SOLVE_TRANSPOSED 4
#define SOLVE_CONJUGATED 8

enum { MOST_TEAMS = 16 };

// When the rows are interchanged.
ENUM(Interchanges){never, before, after};

STRUCT(SmallSolves) {
  Index count;  // of the members
  Index parts;  // of a member's columns
  int teams;    // of a group
  int inverts;
  int passes, first, second;
  Interchanges interchanges;
};
