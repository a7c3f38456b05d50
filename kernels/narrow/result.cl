// C = alpha * sum + beta * C, for a lane's runs in a column of C. Integers wrap round.
#if IS_INTEGER
typedef uint Result;

INLINE bool reads_c(NarrowJob job) { return job.integer_beta != 0; }
INLINE Result updated(NarrowJob job, Sum sum, Result old) {
  return job.integer_alpha * sum + job.integer_beta * old;
}
#else
typedef element Result;

INLINE bool reads_c(NarrowJob job) { return job.beta != 0; }
INLINE Result updated(NarrowJob job, Sum sum, Result old) {
#if IS_HALF
  Result result;
  vstore_half(job.alpha * sum + job.beta * vload_half(0, (const half*)&old), 0, (half*)&result);
  return result;
#else
  return job.alpha * sum + job.beta * old;
#endif
}
#endif

#define RUNS (COLUMN_SUMS / RUN)

typedef union {
  Result at[COLUMN_SUMS];
  uint4 pieces[RUNS];
} Runs;

INLINE int row_of(int sum) { return sum / RUN * 4 * RUN + sum % RUN; }

INLINE void finish_runs(Operands o, Task task, long i, long j, const Sum* sums) {
  const Layout C = o.job.C;
  const long span = row_of(COLUMN_SUMS - 1) + 1;
  const int first = clamp(o.job.region.first + j - i, 0L, span);
  const int end = j < C.cols ? clamp(min(C.rows, o.job.region.last + j + 1) - i, 0L, span) : 0;
  global Result* const c = (global Result*)o.C + i + j * C.col_stride;
  Runs runs;
  UNROLL
  for (int p = 0; p < RUNS; ++p) runs.pieces[p] = 0;

  if (first == 0 && end == span && (size_t)c % PIECE_BYTES == 0) {
    UNROLL
    for (int p = 0; p < RUNS; ++p) {
      if (reads_c(o.job)) runs.pieces[p] = ((const global uint4*)c)[4 * p];
    }
    UNROLL
    for (int r = 0; r < COLUMN_SUMS; ++r) runs.at[r] = updated(o.job, sums[r], runs.at[r]);
    UNROLL
    for (int p = 0; p < RUNS; ++p) ((global uint4*)c)[4 * p] = runs.pieces[p];
  } else {
    UNROLL_NATIVE
    for (int r = 0; r < COLUMN_SUMS; ++r) {
      const int row = row_of(r);
      if (row >= first && row < end) c[row] = updated(o.job, sums[r], reads_c(o.job) ? c[row] : 0);
    }
  }
}
