// QR of up to WIDTH columns by one item, in loops down contiguous columns.
#include "common/view.cl"
#include "qr/householder.cl"

#define CHAINS 8  // independent sums, which the compiler may keep in a vector

INLINE scalar dot_product(const global scalar* x, const global scalar* y, long size) {
  scalar sums[CHAINS], sum = ZERO;
  for (int c = 0; c < CHAINS; ++c) sums[c] = ZERO;
  long i = 0;
  for (; i + CHAINS <= size; i += CHAINS) {
    UNROLL
    for (int c = 0; c < CHAINS; ++c) sums[c] = mul_add(conjugate(x[i + c]), y[i + c], sums[c]);
  }
  for (; i < size; ++i) sum = mul_add(conjugate(x[i]), y[i], sum);
  for (int c = 0; c < CHAINS; ++c) sum += sums[c];
  return sum;
}

// Returns the scale.
INLINE real scale_column(global scalar* x, long size) {
  real weight = 0;
  for (long i = 0; i < size; ++i) weight = add_weight(x[i], weight);
  const real scale = column_scale(weight);
  for (long i = 0; i < size; ++i) x[i] *= scale;
  return scale;
}

KERNEL(1) leaf(VIEW(V), VIEW(R), VIEW(tau), VIEW(F), int above) {
  const long member = group_index();
  const Matrix V = MATRIX(V, member), R = MATRIX(R, member), F = MATRIX(F, member);
  const int n = V.cols;

  real scales[WIDTH];
  for (int j = 0; j < n; ++j) scales[j] = scale_column(address(V, above, j), V.rows - above);

  for (int k = 0; k < n; ++k) {
    const long diagonal = above + k, size = V.rows - diagonal;
    global scalar* v = address(V, diagonal, k);
    const Reflector H = make_reflector(v[0], real_part(dot_product(v + 1, v + 1, size - 1)));
    store_entry(VECTOR(tau, member), k, H.tau);
    store(R, diagonal, k, from_real(H.beta / scales[k]));
    for (long i = 0; i < diagonal; ++i) {
      store(R, i, k, load(V, i, k) / (i < above ? 1 : scales[k]));
      store(V, i, k, ZERO);
    }
    v[0] = ONE;
    for (long i = 1; i < size; ++i) v[i] = mul(v[i], H.to_v);

    for (int j = k + 1; j < n; ++j) {
      global scalar* y = address(V, diagonal, j);
      const scalar change = -mul(conjugate(H.tau), dot_product(v, y, size));
      for (long i = 0; i < size; ++i) y[i] = mul_add(v[i], change, y[i]);
    }

    if (F.cols == 0) continue;
    for (int i = 0; i < k; ++i) store(F, i, k, ZERO);
    store(F, k, k, H.tau);
    for (int l = 0; l < k; ++l) {
      const scalar coupling = -mul(H.tau, dot_product(address(V, diagonal, l), v, size));
      for (int i = 0; i <= l; ++i) store(F, i, k, mul_add(load(F, i, l), coupling, load(F, i, k)));
    }
  }
}
