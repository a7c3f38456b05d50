/* Times dgesv on pageable arrays, through the offload library and in the host library. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "magma_lapack.h"

enum { runs = 3 };
static const int one = 1;

typedef void Solver(const int*, const int*, double*, const int*, int*, double*, const int*, int*);

/* A and b, then a copy of both for the solver to overwrite. */
typedef struct {
  int n;
  size_t size;
  double *given, *solved;
  int* pivots;
} System;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* |b - A x| / (n eps |A| |x|). It overwrites the factors. */
static double residual(const System* s) {
  const double plus = 1, minus = -1, *b = s->given + s->size - s->n;
  const double* x = s->solved + s->size - s->n;
  double* r = memcpy(s->solved, b, s->n * sizeof *b);
  blasf77_dgemv("N", &s->n, &s->n, &minus, s->given, &s->n, x, &one, &plus, r, &one);
  return lapackf77_dlange("1", &s->n, &one, r, &s->n, NULL) /
         (s->n * DBL_EPSILON * lapackf77_dlange("1", &s->n, &s->n, s->given, &s->n, NULL) *
          lapackf77_dlange("1", &s->n, &one, x, &s->n, NULL));
}

/* The median after a first call, which may load the driver and compile kernels. */
static double measure(const char* name, Solver* solver, const System* s) {
  double seconds[1 + runs];
  int info = 0;
  for (int run = 0; run <= runs; ++run) {
    memcpy(s->solved, s->given, s->size * sizeof(double));
    const double start = now();
    solver(&s->n, &one, s->solved, &s->n, s->pivots, s->solved + s->size - s->n, &s->n, &info);
    seconds[run] = now() - start;
    const double error = residual(s);
    if (info != 0 || !(error < 1)) {
      printf("%s failed: info %d, residual %.1e\n", name, info, error);
      exit(1);
    }
  }
  const int count = runs;
  lapackf77_dlasrt("I", &count, seconds + 1, &info);
  printf("%-8s first %.3f s, then %.3f s, ok\n", name, seconds[0], seconds[1 + runs / 2]);
  return seconds[1 + runs / 2];
}

int main(int count, char** words) {
  char* end = NULL;
  const long n = count == 2 ? strtol(words[1], &end, 10) : 0;
  if (n < 1 || n > 1 << 20 || *end != '\0') {
    fprintf(stderr, "Usage: %s ORDER\n", words[0]);
    return 2;
  }
  /* Loaded privately, it leaves this program's own dgesv_, and the calls in it, to the host. */
  setenv("TEPHRA_OFFLOAD_REPORT", "1", 1);
  void* library = dlopen("libtephra_offload.so", RTLD_NOW | RTLD_LOCAL);
  const size_t size = (size_t)n * (n + 1), bytes = size * sizeof(double);
  const System s = {(int)n, size, malloc(bytes), malloc(bytes), malloc(n * sizeof(int))};
  if (library == NULL || s.given == NULL || s.solved == NULL || s.pivots == NULL) {
    fprintf(stderr, "%s\n", library == NULL ? dlerror() : "out of memory");
    return 2;
  }
  Solver* offloaded = NULL;
  *(void**)&offloaded = dlsym(library, "dgesv_");

  int seed[4] = {0, 0, 0, 1};
  const int uniform = 2;
  for (size_t at = 0; at < size; at += n) lapackf77_dlarnv(&uniform, seed, &s.n, s.given + at);
  const double ours = measure("offload", offloaded, &s);
  printf("n = %ld: %.2f times the host's speed\n", n, measure("host", lapackf77_dgesv, &s) / ours);
  return 0;
}
