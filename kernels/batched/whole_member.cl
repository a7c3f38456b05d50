// For kernels in which one group takes a whole member, and its items share the rows.
#include "common/view.cl"

// The infos of eigenvalue and singular value problems.
enum { NOT_FINITE = 1, NOT_CONVERGED };

INLINE void memory_barrier() { barrier(ALL_MEMORY); }

// Each item offers a value for its share of `rows`, and gets that of all. `shared` is not free
// again until after another barrier.
INLINE real group_max(real own, long rows, local real* shared) {
  shared[item_index()] = own;
  memory_barrier();
  for (int k = 0; k < (int)min(rows, (long)ITEMS); ++k) own = fmax(own, shared[k]);
  return own;
}

INLINE real group_sum(real own, long rows, local real* shared) {
  shared[item_index()] = own;
  memory_barrier();
  real sum = 0;
  for (int k = 0; k < (int)min(rows, (long)ITEMS); ++k) sum += shared[k];
  return sum;
}

// The larger of a's two parts, and infinite if it is a NaN.
INLINE real size_of(scalar a) {
  const real re = fabs(real_part(a)), im = fabs(imag_part(a));
  return isnan(re + im) ? INFINITY : fmax(re, im);
}

// 2^exponent a
INLINE scalar shifted(scalar a, int exponent) {
  return make_scalar(ldexp(real_part(a), exponent), ldexp(imag_part(a), exponent));
}

// A Hermitian matrix is given by its lower triangle.
INLINE scalar element_of(Matrix A, int hermitian, long i, long j) {
  const bool mirrored = hermitian && i < j;
  const scalar a = conjugate_if(mirrored, load(A, mirrored ? j : i, mirrored ? i : j));
  return hermitian && i == j ? from_real(real_part(a)) : a;
}
