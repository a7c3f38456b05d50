// The factorizations on several buffers and devices. Each stands in for its _gpu routine in the
// tester of that, so the same matrices and residuals judge it.
#include "testing/harness/dealt.hpp"
#include "testing/harness/tester.hpp"

namespace testing {
namespace {

void test_distributed(Case& c) {
  const Tester& undivided = find_tester(undivided_driver(c.routine));
  DealtCall call(c.routine, c, c.queue);
  double seconds = 0;

  // Two arguments come before the matrix. ipiv or tau follows it, and info ends the list.
  Routine stand_in = undivided.routine;
  stand_in.call = [&](const std::vector<Slot>& slots, magma_queue_t /*queue*/) -> Value {
    const WholeMatrix A{static_cast<cl_mem>(slots[2].pointer), slots[3].integer, slots[4].integer};
    call.deal_out(A);
    const double start = magma_wtime();
    const magma_int_t info = call.run(slots[5].pointer);
    seconds = magma_wtime() - start;
    call.collect(A);
    if (c.check) {
      const DealtCall fresh(c.routine, c, c.queue);
      fresh.deal_out(A);
      c.require(call.contents() == fresh.contents(), "memory outside the blocks has changed");
    }
    *static_cast<magma_int_t*>(slots.back().pointer) = info;
    return static_cast<double>(info);
  };

  Case whole(c, stand_in, c.queue);
  whole.try_faults = false;  // the positions would be those of the other routine
  undivided.test(whole);
  whole.require(c.outcome.ok(), c.outcome.problem);
  c.outcome = whole.outcome;
  c.outcome.device_seconds = seconds;
}

// testing/suite/distributed.cpp has the sizes that take more buffers and panels.
const std::vector<Size> driver_sizes{1088, 2112, 3136};
const Coverage one_block{"distributed", driver_sizes, {1, 70}};
const Coverage lu{"distributed", driver_sizes, {1, {70, 50}, {40, 530}}};
const Coverage qr{"distributed", driver_sizes, {1, {150, 135}, {70, 200}}};

const Testers getrf_mgpu(test_distributed, one_block, "ngpu m n",
                         {SDCZ(magma_sgetrf_mgpu, magma_dgetrf_mgpu, magma_cgetrf_mgpu,
                               magma_zgetrf_mgpu)});
const Testers getrf_msub(test_distributed, lu, "trans ngpu nsub m n",
                         {SDCZ(magma_sgetrf_msub, magma_dgetrf_msub, magma_cgetrf_msub,
                               magma_zgetrf_msub)});
const Testers potrf_mgpu(test_distributed, one_block, "uplo ngpu n",
                         {SDCZ(magma_spotrf_mgpu, magma_dpotrf_mgpu, magma_cpotrf_mgpu,
                               magma_zpotrf_mgpu)});
const Testers potrf_msub(test_distributed, one_block, "uplo ngpu nsub n",
                         {SDCZ(magma_spotrf_msub, magma_dpotrf_msub, magma_cpotrf_msub,
                               magma_zpotrf_msub)});
const Testers geqrf2_mgpu(test_distributed, one_block, "ngpu m n",
                          {SDCZ(magma_sgeqrf2_mgpu, magma_dgeqrf2_mgpu, magma_cgeqrf2_mgpu,
                                magma_zgeqrf2_mgpu)});
const Testers geqrf_msub(test_distributed, qr, "ngpu nsub m n",
                         {SDCZ(magma_sgeqrf_msub, magma_dgeqrf_msub, magma_cgeqrf_msub,
                               magma_zgeqrf_msub)});

}  // namespace
}  // namespace testing
