#include "magma/auxiliary/permute.hpp"

#include "control/transfer/transfer.hpp"
#include "kernels/auxiliary/elementwise.hpp"

namespace tephra {

template <Scalar T>
void laswp(Queue& q, Matrix<T> A, Index first_row, std::vector<magma_int_t> pivots, Order order) {
  if (A.empty() || pivots.empty()) return;
  const auto on_device = q.workspace<magma_int_t>(std::ssize(pivots));
  hand_over(q, std::move(pivots), on_device.vector());
  interchange_rows<T>(q, A, first_row, on_device.vector(), order);
}

template <Scalar Source, Scalar T>
void gather_rows(Queue& q, Matrix<const Source> A, std::vector<Index> source_rows, Matrix<T> B) {
  if (B.empty()) return;
  const auto on_device = q.workspace<Index>(B.rows);
  hand_over(q, std::move(source_rows), on_device.vector());
  kernels::elementwise<Source, T>(
      q, {.operation = kernels::Operation::gather, .source_rows = on_device.vector()}, A, B);
}

#define INSTANTIATE(T) \
  template void laswp<T>(Queue&, Matrix<T>, Index, std::vector<magma_int_t>, Order);
FOR_EACH_SCALAR(INSTANTIATE)

#define INSTANTIATE_PAIR(Source, T) \
  template void gather_rows<Source, T>(Queue&, Matrix<const Source>, std::vector<Index>, Matrix<T>);
FOR_EACH_CONVERSION(INSTANTIATE_PAIR)

}  // namespace tephra
