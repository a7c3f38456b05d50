// Measures the cost of a launch.
#include "common/scalar.cl"

KERNEL(1) empty(global real* A, global real* B, global real* C) {}
