#include "kernels/reflectors/factor_system.hpp"

#include "kernels/launch.hpp"

namespace tephra::kernels {

template <Scalar T>
void factor_system(Queue& q, Vector<const T> tau, Matrix<T> G, Matrix<T> F, Index last_order) {
  const Index items = q.tuning<T>().reflector.map_items, members = F.batch.count;
  launch(q, {"reflectors/factor_system.cl", "factor_system", defines<T>({{"ITEMS", items}})},
         {ceil_div(F.rows * F.cols * members, items), items}, tau, G, F, members, last_order);
}

#define INSTANTIATE(T) \
  template void factor_system<T>(Queue&, Vector<const T>, Matrix<T>, Matrix<T>, Index);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
