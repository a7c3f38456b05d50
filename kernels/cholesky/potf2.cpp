#include "kernels/cholesky/potf2.hpp"

#include "kernels/launch.hpp"

namespace tephra::kernels {

template <Scalar T>
void potf2(Queue& q, Matrix<T> A, DeviceInfo info) {
  const FactorizationTuning& tuning = q.tuning<T>().factorization;
  const char* file =
      q.device().runs_cpu_kernels() ? "cholesky/potf2_cpu.cl" : "cholesky/potf2_gpu.cl";
  launch(q,
         {file, "potf2",
          defines<T>({{"SIDE", tuning.potf2_side}, {"PER_ITEM", tuning.potf2_per_item}})},
         {A.batch.count, tuning.potf2_side * tuning.potf2_side}, A, info.first_failure,
         info.first_index);
}

#define INSTANTIATE(T) template void potf2<T>(Queue&, Matrix<T>, DeviceInfo);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
