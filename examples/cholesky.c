/* Solves a positive definite system on the device.
 *   cc cholesky.c $(pkg-config --cflags --libs tephra) */
#include <magma.h>
#include <stdio.h>
#include <stdlib.h>

enum { n = 500 };
static double A[n * n], b[n];

int main(void) {
  /* A(i, j) = min(i, j) + 1, and b = A times a vector of ones. */
  for (int j = 0; j < n; ++j) {
    for (int i = 0; i < n; ++i) {
      A[i + j * n] = (i < j ? i : j) + 1;
      b[i] += A[i + j * n];
    }
  }

  /* A call that fails prints its reason. */
  magma_device_t device = NULL;
  magma_queue_t queue = NULL;
  magmaDouble_ptr dA = NULL, db = NULL;
  magma_int_t devices = 0, info = 0;
  if (magma_init() || magma_getdevices(&device, 1, &devices) ||
      magma_queue_create(device, &queue) || magma_dmalloc(&dA, (size_t)n * n) ||
      magma_dmalloc(&db, n)) {
    return EXIT_FAILURE;
  }

  magma_dsetmatrix(n, n, A, n, dA, 0, n, queue);
  magma_dsetvector(n, b, 1, db, 0, 1, queue);
  magma_dposv_gpu(MagmaLower, n, 1, dA, 0, n, db, 0, n, queue, &info);
  magma_dgetvector(n, db, 0, 1, b, 1, queue);

  double error = 0;
  for (int i = 0; i < n; ++i) error += fabs(b[i] - 1) / n;
  printf("info = %d, mean error = %.1e\n", (int)info, error);

  magma_free(dA);
  magma_free(db);
  magma_queue_destroy(queue);
  magma_finalize();
  return info == 0 && error < 1e-8 ? EXIT_SUCCESS : EXIT_FAILURE;
}
