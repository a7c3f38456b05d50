// What an engine for images does with the sums of an emulated product. Those of the first plane
// bound |A| |B| from below, and certify their tile. The others leave as residues, by columns.
#include "emulation/moduli_shared.cl"

typedef uchar Result;

constant uint real_moduli[] = {REAL_MODULI}, complex_moduli[] = {COMPLEX_MODULI};

INLINE void finish_runs(Operands o, Task task, long i, long j, const Sum* sums) {
  if (task.plane == 0) {
    uint least = sums[0];
    UNROLL
    for (int r = 1; r < RUN; ++r) least = min(least, sums[r]);
    if (least < o.job.least_size)
      atomic_or(o.job.pass == all_sizes ? failure_of(o, task) : doubt_of(o, task), 1);
    return;
  }
  const uint member = task.plane - 1;
  const uint modulus = o.job.is_complex ? complex_moduli[member / 2] : real_moduli[member];
  const uint reciprocal = 0xffffffffu / modulus;
  uint words[4] = {0, 0, 0, 0};
  UNROLL
  for (int r = 0; r < RUN; ++r) {
    const uint rest = sums[r] - mul_hi(sums[r], reciprocal) * modulus;
    words[r / 4] += min(rest, rest - modulus) << (r % 4 * 8);
  }
  *(global uint4*)(o.C + member * o.job.C.batch_stride + j * o.job.C.col_stride + i) =
      (uint4)(words[0], words[1], words[2], words[3]);
}
