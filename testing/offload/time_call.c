/* Times a call on pageable arrays, through the offload library and in the host library. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "magma_lapack.h"

enum { runs = 3, largest_size = 1 << 20 };
static const int one = 1;
static const double plus = 1, minus = -1, zero = 0;

static void* offload_library;

static void give_up(const char* reason) {
  fprintf(stderr, "%s\n", reason);
  exit(2);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void* allocate(int rows, int cols, size_t element_bytes) {
  void* memory = calloc((size_t)rows * cols, element_bytes);
  if (memory == NULL) give_up("out of memory");
  return memory;
}

static double* random_matrix(int rows, int cols) {
  static int seed[4] = {0, 0, 0, 1};
  const int uniform = 2;
  double* A = allocate(rows, cols, sizeof *A);
  for (size_t j = 0; j < (size_t)cols; ++j) lapackf77_dlarnv(&uniform, seed, &rows, A + j * rows);
  return A;
}

static double norm(int rows, int cols, const double* A) {
  return lapackf77_dlange("1", &rows, &cols, A, &rows, NULL);
}

/* y = alpha A x + beta y */
static void gemv(int rows, int cols, double alpha, const double* A, const double* x, double beta,
                 double* y) {
  blasf77_dgemv("N", &rows, &cols, &alpha, A, &rows, x, &one, &beta, y, &one);
}

typedef struct {
  double seconds;
  double residual; /* below 1 if the result is right */
} Run;

typedef Run Trial(const void* operands, int is_offloaded);

/* The median after a first call, which may load the driver and compile kernels. */
static double measure(Trial* trial, const void* operands, int is_offloaded) {
  const char* name = is_offloaded ? "offload" : "host";
  double seconds[1 + runs];
  for (int i = 0; i <= runs; ++i) {
    const Run run = trial(operands, is_offloaded);
    seconds[i] = run.seconds;
    if (!(run.residual < 1)) {
      printf("%s failed: residual %.1e\n", name, run.residual);
      exit(1);
    }
  }
  const int count = runs;
  int info = 0;
  lapackf77_dlasrt("I", &count, seconds + 1, &info);
  printf("%-8s first %.4f s, then %.4f s, ok\n", name, seconds[0], seconds[1 + runs / 2]);
  return seconds[1 + runs / 2];
}

static double speedup(Trial* trial, const void* operands) {
  const double ours = measure(trial, operands, 1);
  return measure(trial, operands, 0) / ours;
}

/* A and b, then a copy of both for the solver to overwrite. */
typedef struct {
  int n;
  double *given, *solved;
  int* pivots;
} System;

/* The residual is |b - A x| / (n eps |A| |x|). */
static Run solve(const void* operands, int is_offloaded) {
  const System* s = operands;
  __typeof__(&lapackf77_dgesv) dgesv = lapackf77_dgesv;
  if (is_offloaded) *(void**)&dgesv = dlsym(offload_library, "dgesv_");
  const int n = s->n;
  const size_t square = (size_t)n * n;
  memcpy(s->solved, s->given, (square + n) * sizeof(double));
  double* x = s->solved + square;

  int info = 0;
  const double start = now();
  dgesv(&n, &one, s->solved, &n, s->pivots, x, &n, &info);
  const double seconds = now() - start;

  double* r = memcpy(s->solved, s->given + square, n * sizeof *r);
  gemv(n, n, minus, s->given, x, plus, r);
  const double scale = n * DBL_EPSILON * norm(n, n, s->given) * norm(n, 1, x);
  return (Run){seconds, info == 0 ? norm(n, 1, r) / scale : INFINITY};
}

static void time_gesv(int n) {
  const System s = {n, random_matrix(n, n + 1), allocate(n, n + 1, sizeof(double)),
                    allocate(n, 1, sizeof(int))};
  printf("n = %d: %.2f times the host's speed\n", n, speedup(solve, &s));
  free(s.given);
  free(s.solved);
  free(s.pivots);
}

/* C -= A B, where C has order n and A has k columns. `vectors` has three columns of n + k. */
typedef struct {
  int n, k;
  double *A, *B, *C, *vectors;
} Update;

/* The residual compares the change in C x with A B x, for a random x. */
static Run update(const void* operands, int is_offloaded) {
  const Update* u = operands;
  __typeof__(&blasf77_dgemm) dgemm = blasf77_dgemm;
  if (is_offloaded) *(void**)&dgemm = dlsym(offload_library, "dgemm_");
  const int n = u->n, k = u->k;
  double *x = u->vectors, *y = x + n + k, *r = y + n + k;
  gemv(k, n, plus, u->B, x, zero, y);
  gemv(n, n, plus, u->C, x, zero, r);
  const double size = norm(n, 1, r) + (double)n * norm(k, 1, y);
  gemv(n, k, minus, u->A, y, plus, r);

  const double start = now();
  dgemm("N", "N", &n, &n, &k, &minus, u->A, &n, u->B, &k, &plus, u->C, &n);
  const double seconds = now() - start;

  gemv(n, n, minus, u->C, x, plus, r);
  return (Run){seconds, norm(n, 1, r) / (8.0 * (n + k) * DBL_EPSILON * size)};
}

static void time_gemm(int n, int k, double* C) {
  const Update u = {n, k, random_matrix(n, k), random_matrix(k, n), C, random_matrix(n + k, 3)};
  printf("n = %d, k = %d: %.2f times the host's speed\n", n, k, speedup(update, &u));
  fflush(stdout);
  free(u.A);
  free(u.B);
  free(u.vectors);
}

/* 0 if the word is no size. */
static int size_in(const char* word) {
  char* end = NULL;
  const long size = strtol(word, &end, 10);
  return size >= 1 && size <= largest_size && *end == '\0' ? (int)size : 0;
}

int main(int count, char** words) {
  const int is_gemm = count > 3 && strcmp(words[1], "dgemm") == 0;
  int is_valid = is_gemm || (count == 3 && strcmp(words[1], "dgesv") == 0);
  for (int i = 2; i < count; ++i) is_valid = is_valid && size_in(words[i]) > 0;
  if (!is_valid) {
    give_up(
        "Usage: time-call dgesv ORDER\n"
        "       time-call dgemm ORDER BLOCK...   a factorization's update, always on the device");
  }

  setenv("TEPHRA_OFFLOAD_REPORT", "1", 1);
  if (is_gemm) setenv("TEPHRA_OFFLOAD_FORCE", "blas", 1);
  /* Loaded privately, it leaves this program's own routines, and the calls in them, to the host. */
  offload_library = dlopen("libtephra_offload.so", RTLD_NOW | RTLD_LOCAL);
  if (offload_library == NULL) give_up(dlerror());

  const int n = size_in(words[2]);
  if (is_gemm) {
    double* C = random_matrix(n, n);
    for (int i = 3; i < count; ++i) time_gemm(n, size_in(words[i]), C);
    free(C);
  } else {
    time_gesv(n);
  }
  return 0;
}
