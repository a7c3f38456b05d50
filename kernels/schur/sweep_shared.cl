// The bulges of one sweep through a Hessenberg matrix. They follow each other three rows apart, in
// chains. In each step, every chain moves `advance` rows on, within a window of its own.
STRUCT(Train) {
  int top, order;  // of the diagonal block that is swept
  int bulges, chains, chain_bulges, advance;
  int window;  // advance + 3 chain_bulges + 1, which is also the distance between chains
};

// The tiles that each chain's factor multiplies: in the block's cells, after the block and above
// it.
STRUCT(Strips) { int cells, after, above; };
