#include "kernels/gemm/mirror.hpp"

#include "kernels/launch.hpp"

namespace tephra::kernels {

template <Scalar T>
void mirror_columns(Queue& q, Mirrored<const T> A, Index first_col, Matrix<T> panel) {
  const Matrix<const T> lower_half =
      A.uplo == Uplo::lower ? A.stored : mirror(A.symmetry, A.stored);
  const Index items = q.device().runs_cpu_kernels() ? 1 : q.tuning<T>().auxiliary.group_items;
  constexpr Index side = sizeof(T) > 8 ? 16 : 32;
  launch(q, {"gemm/mirror.cl", "mirror", defines<T>({{"ITEMS", items}, {"SIDE", side}})},
         {ceil_div(panel.rows, side) * ceil_div(panel.cols, side), items}, lower_half,
         A.symmetry == Symmetry::hermitian, first_col, panel);
}

#define INSTANTIATE(T) template void mirror_columns<T>(Queue&, Mirrored<const T>, Index, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
