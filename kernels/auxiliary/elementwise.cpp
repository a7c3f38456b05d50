#include "kernels/auxiliary/elementwise.hpp"

#include "kernels/launch.hpp"

namespace tephra::kernels {
namespace {

template <Scalar T>
void transposing(Queue& q, bool exchanges, Diagonals band, Matrix<const T> A, Matrix<T> B) {
  if (B.empty()) return;
  if (lies_by_rows(B)) {
    A = transpose(A);
    B = transpose(B);
    band = band.transposed();
  }
  const SquareTile tile = q.tuning<T>().auxiliary.transpose;
  const TileCover cover = square_tiles(B.rows, B.cols, band, tile.side);
  const Defines macros = defines<T>({{"EXCHANGES", exchanges},
                                     {"SIDE", tile.side},
                                     {"ITEMS", tile.items},
                                     {"PER_ITEM", tile.per_item()}});
  launch(q,
         {tile.items == 1 ? "auxiliary/transpose_cpu.cl" : "auxiliary/transpose_gpu.cl",
          "transpose", macros},
         {cover.count() * B.batch.count, tile.items}, cover, A, B);
}

}  // namespace

template <Scalar Source, Scalar T>
void elementwise(Queue& q, Update<T> update, Matrix<const Source> A, Matrix<T> B) {
  if (B.empty()) return;
  if (lies_by_rows(B) && update.operation != Operation::gather) {
    A = transpose(A);
    B = transpose(B);
    update.band = update.band.transposed();
  }
  using Wider = std::conditional_t<is_double<T>, T, Source>;
  const GroupShape group = q.tuning<Wider>().auxiliary.elementwise;
  const TileCover cover = fitted_tiles(B.rows, B.cols, update.band, group);
  const Defines macros = defines<T>({{"OPERATION", static_cast<Index>(update.operation)},
                                     {"SOURCE_IS_DOUBLE", is_double<Source>},
                                     {"ITEMS", group.items},
                                     {"PER_ITEM", group.per_item}});
  launch(q, {"auxiliary/elementwise.cl", "elementwise", macros},
         {cover.count() * B.batch.count, group.items}, cover, update.alpha, update.diagonal, A,
         update.source_rows.buffer, update.source_rows.offset, B, update.overflow.buffer,
         update.overflow.offset);
}

template <Scalar T>
void transposing_copy(Queue& q, Diagonals band, Matrix<const T> A, Matrix<T> B) {
  transposing<T>(q, false, band, A, B);
}

template <Scalar T>
void transposing_exchange(Queue& q, Diagonals band, Matrix<T> A, Matrix<T> B) {
  transposing<T>(q, true, band, A, B);
}

void empty(Queue& q, cl_mem A, cl_mem B, cl_mem C) {
  launch(q, {"auxiliary/empty.cl", "empty", defines<float>()}, {1, 1}, A, B, C);
}

#define INSTANTIATE_PAIR(Source, T) \
  template void elementwise<Source, T>(Queue&, Update<T>, Matrix<const Source>, Matrix<T>);
FOR_EACH_CONVERSION(INSTANTIATE_PAIR)

#define INSTANTIATE(T)                                                              \
  INSTANTIATE_PAIR(T, T)                                                            \
  template void transposing_copy<T>(Queue&, Diagonals, Matrix<const T>, Matrix<T>); \
  template void transposing_exchange<T>(Queue&, Diagonals, Matrix<T>, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
