/* A Cholesky factorization by blocks: the host's LAPACK factors each diagonal block, and the device
 * does the rest.
 *   cc hybrid.c $(pkg-config --cflags --libs tephra) */
#include <magma.h>
#include <magma_lapack.h>
#include <stdio.h>
#include <stdlib.h>

enum { order = 192, block = 64 };
static double A[order * order], L[order * order], x[order], b[order];

static magma_int_t factor(magmaDouble_ptr dA, magma_queue_t queue) {
  const magma_int_t n = order, nb = block;
  magma_int_t info = 0;
  for (magma_int_t j = 0; j < n && info == 0; j += nb) {
    const size_t A11 = j + (size_t)j * n, A21 = A11 + nb, A22 = A21 + (size_t)nb * n;
    const magma_int_t rest = n - j - nb;
    magma_dgetmatrix(nb, nb, dA, A11, n, L, nb, queue);
    lapackf77_dpotrf(MagmaLowerStr, &nb, L, &nb, &info);
    magma_dsetmatrix(nb, nb, L, nb, dA, A11, n, queue);
    if (rest == 0) break;
    magma_dtrsm(MagmaRight, MagmaLower, MagmaTrans, MagmaNonUnit, rest, nb, 1, dA, A11, n, dA, A21,
                n, queue);
    magma_dsyrk(MagmaLower, MagmaNoTrans, rest, nb, -1, dA, A21, n, 1, dA, A22, n, queue);
  }
  return info;
}

int main(void) {
  const magma_int_t n = order, size = order * order, one = 1, uniform = 2;
  const double plus_one = 1, minus_one = -1;
  magma_int_t seed[4] = {0, 0, 0, 1};
  lapackf77_dlarnv(&uniform, seed, &size, A);
  lapackf77_dlarnv(&uniform, seed, &n, b);
  for (int i = 0; i < n; ++i) A[i + i * n] += n;

  magma_device_t device = NULL;
  magma_queue_t queue = NULL;
  magmaDouble_ptr dA = NULL;
  magma_int_t devices = 0;
  if (magma_init() || magma_getdevices(&device, 1, &devices) ||
      magma_queue_create(device, &queue) || magma_dmalloc(&dA, size)) {
    return EXIT_FAILURE;
  }
  magma_dsetmatrix(n, n, A, n, dA, 0, n, queue);
  magma_int_t info = factor(dA, queue);
  magma_dgetmatrix(n, n, dA, 0, n, L, n, queue);

  /* Solve A x = b on the host, and measure b - A x. */
  blasf77_dcopy(&n, b, &one, x, &one);
  if (info == 0) lapackf77_dpotrs(MagmaLowerStr, &n, &one, L, &n, x, &n, &info);
  blasf77_dsymv(MagmaLowerStr, &n, &minus_one, A, &n, x, &one, &plus_one, b, &one);
  const double norm = lapackf77_dlansy("F", MagmaLowerStr, &n, A, &n, L);
  const double error = magma_cblas_dnrm2(n, b, 1) / (norm * magma_cblas_dnrm2(n, x, 1));
  printf("info = %d, backward error = %.1e\n", (int)info, error);

  magma_free(dA);
  magma_queue_destroy(queue);
  magma_finalize();
  return info == 0 && error < 30 * lapackf77_dlamch("Epsilon") ? EXIT_SUCCESS : EXIT_FAILURE;
}
