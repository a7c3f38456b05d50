// One reflector of the tail. Its rows count from the first that is not finished.
STRUCT(TailStep) {
  Layout line;       // where the line goes in A
  Index corner, ld;  // of the copy, at the line's first element
  int cols;          // of the copy, from the line on
  int is_hermitian;
  // Where the vectors of a step start: those of this one, and those of the update that is pending,
  // which is v w^H + w' v'^H.
  int own_v, own_w, own_tau, v, w, other_v, other_w, last_tau;
  Index d, e, tau;  // the places of the results, or -1
};

// The mailbox of resident.cl has these boxes for each of so many steps in turn.
enum { LINE_BOX, WEIGHT_BOX, BOXES, BOXED_STEPS = 4 };
