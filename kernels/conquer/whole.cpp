#include "kernels/conquer/whole.hpp"

#include "kernels/conquer/merge.hpp"
#include "kernels/launch.hpp"

namespace tephra::kernels {

#include "kernels/conquer/whole_shared.cl"

template <class R>
void conquer_whole(Queue& q, const SmallMatrices<R>& matrices, Matrix<R> results, Matrix<R> left,
                   Matrix<R> right) {
  const Index n = matrices.d.size, members = matrices.d.batch.count, ld = round_up(n, PRODUCT_COLS);
  const ConquerTuning& tuning = q.tuning<R>().conquer;
  const Index fields = column_of(SecularField::field_count),
              items = n <= tuning.leaf_order ? tuning.items : tuning.large_items;
  const Index sides = (left.empty() ? 0 : 1) + (right.empty() ? 0 : 1),
              count = sides == 0 ? 0 : sides + 2;
  const auto table = q.workspace<R>(n * fields * members),
             squares = q.workspace<R>(ld * n * count * members);
  const auto sorted = q.workspace<SortedColumn<R>>(n * members);
  const bool are_blocks = matrices.last_order > 0;
  const WholeProblems problems{matrices.squared, narrow(n),
                               narrow(are_blocks ? matrices.last_order : n), are_blocks, ld};
  const auto unless_empty = [](Matrix<R> Z) { return Z.empty() ? Matrix<R>{} : Z; };
  launch(q, {"conquer/whole.cl", "conquer_whole", defines<R>({{"ITEMS", items}})}, {members, items},
         problems, matrices.d, matrices.e, matrices.factors, table.matrix(n, fields, members),
         sorted.buffer(), squares.matrix(ld * n, count, members), results, unless_empty(left),
         unless_empty(right), members);
}

template void conquer_whole<float>(Queue&, const SmallMatrices<float>&, Matrix<float>,
                                   Matrix<float>, Matrix<float>);
template void conquer_whole<double>(Queue&, const SmallMatrices<double>&, Matrix<double>,
                                    Matrix<double>, Matrix<double>);

}  // namespace tephra::kernels
