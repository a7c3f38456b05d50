#include "kernels/auxiliary/arithmetic.hpp"

#include "kernels/auxiliary/tiling.hpp"
#include "kernels/launch.hpp"

namespace tephra::kernels {

template <Scalar T>
void combine(Queue& q, T alpha, Matrix<const T> A, T beta, Matrix<const T> B, Matrix<T> C) {
  const AuxiliaryTuning& tuning = q.tuning<T>().auxiliary;
  const SquareTile square = tuning.transpose;
  const bool transposes = (lies_by_rows(A) || lies_by_rows(B)) && !has_few_lines(C);
  const GroupShape group =
      transposes ? GroupShape{square.items, square.per_item()} : tuning.elementwise;
  const TileCover cover = transposes ? square_tiles(C.rows, C.cols, {}, square.side)
                                     : fitted_tiles(C.rows, C.cols, {}, group);
  Defines macros = defines<T>({{"ITEMS", group.items}});
  if (group.items > 1)
    macros.add({{"PER_ITEM", group.per_item}, {"TRANSPOSES", transposes}, {"SIDE", square.side}});
  launch(q, {"auxiliary/combine.cl", "combine", macros},
         {cover.count() * C.batch.count, group.items}, cover, alpha, A, beta, B, C);
}

template <Scalar Factor, Scalar T>
void scale_rows(Queue& q, Diagonals band, Vector<const Factor> d, Matrix<const T> A, Matrix<T> C) {
  Matrix<const Factor> D = as_column(d);
  D.cols = C.cols;
  if (lies_by_rows(C)) {
    D = transpose(D);
    A = transpose(A);
    C = transpose(C);
    band = band.transposed();
  }
  const GroupShape group = q.tuning<T>().auxiliary.elementwise;
  const TileCover cover = fitted_tiles(C.rows, C.cols, band, group);
  const Defines macros = defines<T>({{"FACTORS_ARE_REAL", !is_complex<Factor>},
                                     {"ITEMS", group.items},
                                     {"PER_ITEM", group.per_item}});
  launch(q, {"auxiliary/scale_lines.cl", "scale_lines", macros},
         {cover.count() * C.batch.count, group.items}, cover, D, A, C);
}

template <Scalar T>
void add_up(Queue& q, Matrix<const T> A, std::optional<Matrix<const T>> B, Vector<T> sum) {
  const AuxiliaryTuning& tuning = q.tuning<T>().auxiliary;
  const GroupShape group = tuning.reduction;
  const auto pass = [&](Matrix<const T> terms, std::optional<Matrix<const T>> factors,
                        Vector<T> sums) {
    launch(q,
           {"auxiliary/add_up.cl", "add_up",
            defines<T>({{"ITEMS", group.items}, {"PER_ITEM", group.per_item}})},
           {sums.size, group.items}, fitted_tiles(terms.rows, terms.cols, {}, group), sums.size,
           factors.has_value(), terms, factors.value_or(terms), sums);
  };
  const Index tiles = fitted_tiles(A.rows, A.cols, {}, group).count();
  if (tiles <= tuning.lone_group_tiles) return pass(A, B, sum);
  const auto parts = q.workspace<T>(std::min(tiles, tuning.reduction_groups));
  pass(A, B, parts.vector());
  pass(as_column(parts.vector()), std::nullopt, sum);
}

#define INSTANTIATE_PAIR(Factor, T)                                                             \
  template void scale_rows<Factor, T>(Queue&, Diagonals, Vector<const Factor>, Matrix<const T>, \
                                      Matrix<T>);
INSTANTIATE_PAIR(float, Complex<float>)
INSTANTIATE_PAIR(double, Complex<double>)

#define INSTANTIATE(T)                                                                 \
  INSTANTIATE_PAIR(T, T)                                                               \
  template void combine<T>(Queue&, T, Matrix<const T>, T, Matrix<const T>, Matrix<T>); \
  template void add_up<T>(Queue&, Matrix<const T>, std::optional<Matrix<const T>>, Vector<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
