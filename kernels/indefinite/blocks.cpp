#include "kernels/indefinite/blocks.hpp"

#include "kernels/auxiliary/tiling.hpp"
#include "kernels/launch.hpp"

namespace tephra::kernels {

template <Scalar T>
void unpivoted_block(Queue& q, Matrix<T> A, DeviceInfo info) {
  const IndefiniteTuning& tuning = q.tuning<T>().indefinite;
  const Index side = tuning.unpivoted_side;
  launch(q,
         {"indefinite/unpivoted.cl", "unpivoted_block",
          defines<T>({{"SIDE", side}, {"ORDER", tuning.unpivoted_order}})},
         {1, side * side}, A, info.first_failure, info.first_index);
}

template <Scalar T>
void divide_by_pivots(Queue& q, Symmetry symmetry, Matrix<const T> factor, cl_mem steps,
                      Matrix<T> B) {
  const Index items = q.tuning<T>().indefinite.group_items;
  const bool by_rows = lies_by_rows(B);
  const Index groups =
      by_rows ? ceil_div(B.cols, items) * B.rows : ceil_div(B.rows, items) * B.cols;
  launch(q, {"indefinite/divide.cl", "divide_by_pivots", defines<T>({{"ITEMS", items}})},
         {groups, items}, factor, symmetry == Symmetry::hermitian, steps, B, by_rows);
}

template <Scalar T>
void triangular_panel(Queue& q, Matrix<const T> factor, cl_mem steps, Range columns, Matrix<T> P) {
  constexpr Index strip = 8;
  const Index items = q.tuning<T>().indefinite.group_items;
  launch(q,
         {"indefinite/triangular_panel.cl", "triangular_panel",
          defines<T>({{"ITEMS", items}, {"STRIP", strip}})},
         {ceil_div(P.rows, items) * ceil_div(P.cols, strip), items},
         factor({columns.begin, factor.rows}, columns), steps, static_cast<cl_int>(columns.begin),
         P);
}

#define INSTANTIATE(T)                                                                     \
  template void unpivoted_block<T>(Queue&, Matrix<T>, DeviceInfo);                         \
  template void divide_by_pivots<T>(Queue&, Symmetry, Matrix<const T>, cl_mem, Matrix<T>); \
  template void triangular_panel<T>(Queue&, Matrix<const T>, cl_mem, Range, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
