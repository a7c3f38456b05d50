#include "kernels/conquer/merge.hpp"

#include "kernels/launch.hpp"

namespace tephra::kernels {
namespace {

template <class R, class... Arguments>
void launch_tiles(Queue& q, const char* file, const char* name, Index rows, Index cols,
                  const Arguments&... arguments) {
  const ConquerTuning& tuning = q.tuning<R>().conquer;
  const Index across = ceil_div(cols, tuning.tile_cols);
  const StackTiles tiles{narrow(rows), narrow(cols), narrow(tuning.tile_rows),
                         narrow(tuning.tile_cols), narrow(across)};
  launch(q, {file, name, defines<R>({{"ITEMS", tuning.items}})},
         {ceil_div(rows, tuning.tile_rows) * across, tuning.items}, tiles, arguments...);
}

}  // namespace

template <class R>
void solve_secular(Queue& q, SecularEquations<R> equations, Vector<const PoleSpan> spans) {
  const Index items = q.tuning<R>().conquer.secular_items;
  for (const Index phase : {ROOTS_PHASE, Z_PHASE, ENDS_PHASE}) {
    launch(q,
           {"conquer/solve.cl", "solve_secular", defines<R>({{"ITEMS", items}, {"PHASE", phase}})},
           {spans.size, items}, equations.table, equations.squared, spans);
  }
}

template <class R>
void deflate_vectors(Queue& q, Side side, Index order, Vector<const StackRow> rows,
                     Vector<const ColumnMove<R>> moves, Matrix<const R> blocks, Matrix<R> kept,
                     Matrix<R> merged) {
  launch_tiles<R>(q, "conquer/deflate.cl", "deflate", rows.size, order, rows, moves,
                  side == Side::left, blocks, kept, merged);
}

template <class R>
void fill_coefficients(Queue& q, Side side, SecularEquations<R> equations,
                       Vector<const StackRow> rows, Index first_root, Matrix<R> S) {
  launch_tiles<R>(q, "conquer/coefficients.cl", "fill_coefficients", S.rows, S.cols, rows,
                  equations.table, equations.squared, side == Side::left, narrow(first_root), S);
}

template <class R>
void place_columns(Queue& q, Matrix<const R> A, Vector<const cl_int> places, Matrix<R> B) {
  launch_tiles<R>(q, "conquer/place.cl", "place_columns", A.rows, A.cols, A, places, B);
}

#define INSTANTIATE(R)                                                                          \
  template void solve_secular<R>(Queue&, SecularEquations<R>, Vector<const PoleSpan>);          \
  template void deflate_vectors<R>(Queue&, Side, Index, Vector<const StackRow>,                 \
                                   Vector<const ColumnMove<R>>, Matrix<const R>, Matrix<R>,     \
                                   Matrix<R>);                                                  \
  template void fill_coefficients<R>(Queue&, Side, SecularEquations<R>, Vector<const StackRow>, \
                                     Index, Matrix<R>);                                         \
  template void place_columns<R>(Queue&, Matrix<const R>, Vector<const cl_int>, Matrix<R>);
INSTANTIATE(float)
INSTANTIATE(double)

}  // namespace tephra::kernels
