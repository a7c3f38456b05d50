#include "kernels/level2/update.hpp"

#include "kernels/level2/tiling.hpp"

namespace tephra::kernels {

template <Scalar T>
void update(Queue& q, Rank rank, Symmetry symmetry, T alpha, Vector<const T> x, Vector<const T> y,
            Band<T> A) {
  if (A.transposed) std::swap(x, y);
  if (A.stored.conjugated) {
    alpha = conjugate(alpha);
    x = conjugate(x);
    y = conjugate(y);
  }
  const SweepShape& shape = q.tuning<T>().level2.update;
  const Tiling tiling = choose_tiling(q.device(), shape, 1, A);
  launch(q,
         {q.device().runs_cpu_kernels() ? "level2/update_cpu.cl" : "level2/update_gpu.cl", "update",
          sweep_defines<T>(shape, {{"MIRRORED", rank == Rank::two}})},
         {tiling.tiles() * A.stored.batch.count, shape.items}, alpha, x, y,
         is_complex<T> && symmetry == Symmetry::hermitian, A.stored, A.diagonals, tiling);
}

#define INSTANTIATE(T) \
  template void update<T>(Queue&, Rank, Symmetry, T, Vector<const T>, Vector<const T>, Band<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
