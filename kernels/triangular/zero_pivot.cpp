#include "kernels/triangular/zero_pivot.hpp"

#include "kernels/launch.hpp"

namespace tephra::kernels {

template <Scalar T>
void find_zero_pivot(Queue& q, Matrix<const T> A, DeviceInfo info) {
  if (A.empty()) return;
  const Index most = q.tuning<T>().inverse.search_items,
              items = A.batch.count > 1 ? std::min<Index>(most, 32) : most;
  launch(q, {"triangular/zero_pivot.cl", "find_zero_pivot", defines<T>({{"ITEMS", items}})},
         {A.batch.count, items}, A, info.first_failure, info.first_index);
}

#define INSTANTIATE(T) template void find_zero_pivot<T>(Queue&, Matrix<const T>, DeviceInfo);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
