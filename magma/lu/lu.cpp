#include "magma/lu/lu.hpp"

#include "control/transfer/host_matrix.hpp"
#include "control/tuning.hpp"
#include "kernels/lu/getf2.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/auxiliary/permute.hpp"
#include "magma/blas/level3.hpp"
#include "magma/look_ahead.hpp"
#include "magma/triangular/inverse.hpp"
#include "magma/triangular/substitutions.hpp"

namespace tephra {
namespace {

/// The rows of U beside the factored columns `done`.
template <Scalar T>
void solve_for_rows(Queue& q, Matrix<T> A, Range done, Range cols) {
  blas::trsm<T>(q, Side::left, 1, unit_lower(A(done, done)), A(done, cols));
}

/// The Schur complement below those rows.
template <Scalar T>
void update(Queue& q, Matrix<T> A, Range done, Range cols, Index spare_units = 0) {
  const Range below{done.end, A.rows};
  blas::gemm<T>(q, -1, A(below, done), A(done, cols), 1, A(below, cols),
                {.spare_units = spare_units});
}

template <Scalar T>
void factor_columns(Queue& q, kernels::LuPanel<T>& leaves, Matrix<T> A, Range cols) {
  const Index most = leaves.most_columns(cols.begin);
  if (cols.size() <= most) return leaves.factor(cols);

  const Index unit = std::min(most, q.tuning<T>().lu.leaf_width);
  const Index middle = cols.begin + halves(cols.size(), unit).first.end;
  const Range first{cols.begin, middle}, second{middle, cols.end};
  factor_columns(q, leaves, A, first);
  solve_for_rows(q, A, first, second);
  update(q, A, first, second);
  factor_columns(q, leaves, A, second);
}

/// Without pivots, the rows below the diagonal block need no part in its factorization.
template <Scalar T>
void factor_panel(Queue& q, Matrix<T> A, Range panel, Vector<magma_int_t> pivots, DeviceInfo info) {
  const Range searched{panel.begin, pivots.empty() ? panel.end : A.rows};
  getrf_panel<T>(q, A(searched, panel), pivots.empty() ? pivots : pivots(panel),
                 {info.first_failure, panel.begin});
  blas::trsm<T>(q, Side::right, 1, Triangular<T>{A(panel, panel), Uplo::upper},
                A({searched.end, A.rows}, panel));
}

}  // namespace

template <Scalar T>
void getrf_panel(Queue& q, Matrix<T> P, Vector<magma_int_t> pivots, DeviceInfo info) {
  kernels::LuPanel<T> leaves(q, P, pivots, info);
  factor_columns(q, leaves, P, P.all_cols());
}

/// Right-looking.
template <Scalar T>
void getrf(Queue& q, Matrix<T> A, Vector<magma_int_t> pivots, DeviceInfo info) {
  if (A.empty()) return;
  const Index m = A.rows, n = A.cols, steps = std::min(m, n);
  const auto panels = panels_for<T>(q, q.tuning<T>().lu.widths, steps);
  right_looking(
      Team({&q}), {m, n, A.batch.count}, panels, lu_look_ahead<T>,
      {.factor = [&](const Team& on, size_t p) { factor_panel(on[0], A, panels[p], pivots, info); },
       .prepare =
           [&](size_t p) {
             const Range rest{panels[p].end, n};
             if (!pivots.empty()) {
               interchange_rows<T>(q, A.col_block(rest), panels[p].begin, pivots(panels[p]),
                                   Order::forward);
             }
             solve_for_rows(q, A, panels[p], rest);
           },
       .update = [&](size_t p, Range cols, Index spare) { update(q, A, panels[p], cols, spare); }});
  // Nothing reads L again, so its interchanges can wait until each column takes them all at once.
  if (!pivots.empty()) kernels::interchange_rows_below<T>(q, A, panels, pivots({0, steps}));
}

template <Scalar T>
void getrs(Queue& q, Op op, Matrix<const T> LU, Vector<const magma_int_t> pivots, Matrix<T> B) {
  substitute<T>(q, kernels::with_lu<T>(op, LU, pivots), B);
}

/// Solves X L = inverse(U) by block columns, from the last. Each block of L makes way for X.
template <Scalar T>
void getri(Queue& q, Matrix<T> LU, Vector<const magma_int_t> pivots) {
  if (LU.empty()) return;
  constexpr Index widest = 768;  // the solves would grow, and the products gain no more
  const Index n = LU.rows, width = std::min({n, q.tuning<T>().lu.widths.most, widest});
  const DeviceMatrix<T> workspace(q, n, width, LU.batch.count);
  trtri<T>(q, {LU, Uplo::upper});

  for (const Range block : blocks_from_last(n, width)) {
    const Range rows{block.begin, n}, after{block.end, n};
    const auto L = workspace.corner(n, block.size()), X = LU.col_block(block);
    lacpy<T>(q, strict_triangle(Uplo::lower), X.row_block(rows), L.row_block(rows));
    laset<T>(q, strict_triangle(Uplo::lower), 0, 0, X.row_block(rows));
    blas::gemm<T>(q, -1, LU.col_block(after), L.row_block(after), 1, X);
    blas::trsm<T>(q, Side::right, 1, unit_lower(L.row_block(block)), X);
  }
  interchange_rows<T>(q, transpose(LU), 0, pivots, Order::backward);
}

#define INSTANTIATE(T)                                                                       \
  template void getrf<T>(Queue&, Matrix<T>, Vector<magma_int_t>, DeviceInfo);                \
  template void getrf_panel<T>(Queue&, Matrix<T>, Vector<magma_int_t>, DeviceInfo);          \
  template void getrs<T>(Queue&, Op, Matrix<const T>, Vector<const magma_int_t>, Matrix<T>); \
  template void getri<T>(Queue&, Matrix<T>, Vector<const magma_int_t>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
