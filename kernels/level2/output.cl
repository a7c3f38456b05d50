// How a product's sums reach memory.
#include "common/view.cl"

// Y(i, j) = alpha sum + beta Y(i, j). With beta = 0, Y is not read.
INLINE void put_sum(Matrix Y, long i, long j, scalar alpha, scalar sum, scalar beta) {
  scalar value = mul(alpha, sum);
  if (!is_zero(beta)) value = mul_add(beta, load(Y, i, j), value);
  store(Y, i, j, value);
}
