// It gives 256. A loop makes no turns if its counter is an int and its bound a constant long.
kernel void fault(global volatile int* x) {
  for (int turn = 0; turn < 256L; ++turn) ++x[0];
}
