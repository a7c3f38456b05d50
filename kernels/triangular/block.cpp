#include "kernels/triangular/block.hpp"

#include "kernels/launch.hpp"

namespace tephra::kernels {

template <Scalar T>
void triangular_block(Queue& q, TriangularJob job, T alpha, Triangular<const T> A, Matrix<T> B) {
  if (A.uplo == Uplo::upper) {
    A = reverse(A);
    B = reverse_rows(B);
  }
  const Level3Tuning& tuning = q.tuning<T>().level3;
  const TriangularBlock& block = block_for(tuning, job);
  const bool on_cpu = q.device().runs_cpu_kernels();
  // Once the groups cannot all run at once, an item's columns had better share its loads of A.
  const bool is_wide =
      job == TriangularJob::solve && B.cols > block.columns * q.device().compute_units;
  const Index item_columns = is_wide ? tuning.item_columns : 1,
              columns = item_columns * block.columns;
  const Defines macros = defines<T>({{"SOLVES", job == TriangularJob::solve},
                                     {"STRIPS", block.strips},
                                     {"STRIP_ROWS", block.strip_rows},
                                     {"COLUMNS", columns},
                                     {"ITEM_COLUMNS", item_columns}});
  launch(
      q,
      {on_cpu ? "triangular/block_cpu.cl" : "triangular/block_gpu.cl", "triangular_block", macros},
      {ceil_div(B.cols, columns) * B.batch.count, on_cpu ? 1 : block.strips * block.columns}, alpha,
      A.stored, A.diag == Diag::unit, B);
}

#define INSTANTIATE(T) \
  template void triangular_block<T>(Queue&, TriangularJob, T, Triangular<const T>, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
