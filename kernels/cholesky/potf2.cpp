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

template <Scalar T>
void potrf_small(Queue& q, SmallShape shape, const Members<T>& A, Infos infos) {
  const Index count = A.view.batch.count;
  launch(q, {"cholesky/small.cl", "potrf_small", team_defines<T>(shape)},
         {ceil_div(count, shape.members()), shape.items}, A.view, A.bounds, infos, count);
}

#define INSTANTIATE(T)                                   \
  template void potf2<T>(Queue&, Matrix<T>, DeviceInfo); \
  template void potrf_small<T>(Queue&, SmallShape, const Members<T>&, Infos);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
