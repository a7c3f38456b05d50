#include "magma/indefinite/indefinite.hpp"

#include "control/transfer/host_matrix.hpp"
#include "control/tuning.hpp"
#include "kernels/gemm/gemm.hpp"
#include "kernels/indefinite/blocks.hpp"
#include "kernels/indefinite/panel.hpp"
#include "magma/auxiliary/diagonal.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/auxiliary/permute.hpp"
#include "magma/blas/level3.hpp"
#include "magma/triangular/inverse.hpp"

namespace tephra {
namespace {

using kernels::PivotKind;
using kernels::PivotStep;

/// LAPACK's pivots as the steps of a lower factor; an upper one counts from its last row. It stops
/// short at a pivot that no factorization gives.
std::vector<PivotStep> steps_of(Uplo uplo, std::span<const magma_int_t> pivots) {
  const Index n = std::ssize(pivots);
  const auto turn = [&](Index i) { return uplo == Uplo::lower ? i : n - 1 - i; };
  const auto pivot = [&](Index k) -> Index { return pivots[static_cast<size_t>(turn(k))]; };
  std::vector<PivotStep> steps;
  for (Index k = 0; k < n; k = std::ssize(steps)) {
    if (pivot(k) < -n || pivot(k) > n) break;
    const bool is_pair = pivot(k) < 0;
    const auto row = static_cast<cl_int>(is_pair ? k + 1 : k);
    const auto other = static_cast<cl_int>(turn(std::abs(pivot(k)) - 1));
    if (other < row || other >= n || pivot(row) != pivot(k)) break;
    steps.push_back({is_pair ? PivotKind::first_of_pair : PivotKind::single, row, other});
    if (is_pair) steps.push_back({PivotKind::second_of_pair, row, row});
  }
  return steps;
}

template <class T>
Matrix<T> as_lower(Uplo uplo, Matrix<T> A) {
  return uplo == Uplo::lower ? A : reverse_rows(reverse_cols(A));
}

/// The first pivot of order 1 that is zero, in the order of their steps and counted from 1.
template <Scalar T>
Index first_zero_single(Queue& q, Mirrored<const T> factor, std::span<const magma_int_t> pivots) {
  const Index n = factor.order();
  const auto gathered = q.workspace<T>(n);
  lacpy<T>(q, {}, as_column(diagonal_of(factor.stored)), gathered.matrix(n, 1));
  const std::vector<T> diagonal = download(q, gathered.vector());
  for (Index k = 0; k < n; ++k) {
    const Index i = factor.uplo == Uplo::lower ? k : n - 1 - k;
    if (pivots[static_cast<size_t>(i)] > 0 && diagonal[static_cast<size_t>(i)] == T{0})
      return i + 1;
  }
  return 0;
}

/// The solve with a factor whose columns each lack the later interchanges. A block of columns at a
/// time is brought into the shape of an LU panel. The blocks do not depend on the pivots, and so
/// neither does the workspace.
template <Scalar T>
class PivotedSolver {
 public:
  PivotedSolver(Queue& q, Mirrored<const T> factor)
      : q_(q),
        uplo_(factor.uplo),
        symmetry_(factor.symmetry),
        factor_(as_lower(uplo_, factor.stored)),
        n_(factor.order()),
        width_(q.tuning<T>().indefinite.solve_block),
        panel_(q, n_, std::min(n_, width_)),
        steps_(q.pool(), n_),
        swap_count_(n_ + (n_ - 1) / width_),
        swaps_(q.pool(), swap_count_ + (uplo_ == Uplo::upper ? n_ / 2 : 0)) {}

  void solve(std::span<const magma_int_t> pivots, Matrix<T> B) {
    q_.submit([&] { send(steps_of(uplo_, pivots)); });
    const auto reversal = swaps_.vector()({swap_count_, swaps_.vector().size});
    interchange_rows<T>(q_, B, 0, reversal, Order::forward);
    for (const Range block : blocks(n_, width_)) {
      const auto [L11, L21] = panel(block);
      const auto B1 = B.row_block(block), B2 = B.row_block({block.end, n_});
      interchange_rows<T>(q_, B, block.begin, swaps_of(block), Order::forward);
      blas::trsm<T>(q_, Side::left, 1, L11, B1);
      blas::gemm<T>(q_, -1, L21, B1, 1, B2);
    }
    kernels::divide_by_pivots<T>(q_, symmetry_, factor_, steps_.buffer(), B);
    for (const Range block : blocks_from_last(n_, width_)) {
      const auto [L11, L21] = panel(block);
      const auto B1 = B.row_block(block), B2 = B.row_block({block.end, n_});
      blas::gemm<T>(q_, -1, mirror(symmetry_, L21), B2, 1, B1);
      blas::trsm<T>(q_, Side::left, 1, mirror(symmetry_, L11), B1);
      interchange_rows<T>(q_, B, block.begin, swaps_of(block), Order::backward);
    }
    interchange_rows<T>(q_, B, 0, reversal, Order::forward);
  }

  /// W gets L, with all interchanges P made in it.
  void form_plain_factor(std::span<const magma_int_t> pivots, Matrix<T> W) {
    send(steps_of(uplo_, pivots));
    for (const Range block : blocks(n_, width_)) {
      kernels::triangular_panel<T>(q_, factor_, steps_.buffer(), block,
                                   W({block.begin, n_}, block));
      interchange_rows<T>(q_, W.col_block({0, block.begin}), block.begin, swaps_of(block),
                          Order::forward);
    }
  }

  /// The solve with P A P^T, or with its conjugate, given that W.
  void solve_plainly(Matrix<const T> W, bool conjugates, Matrix<T> B) const {
    const auto L = unit_lower(conjugates ? conjugate(W) : W);
    blas::trsm<T>(q_, Side::left, 1, L, B);
    kernels::divide_by_pivots<T>(q_, symmetry_, conjugates ? conjugate(factor_) : factor_,
                                 steps_.buffer(), B);
    blas::trsm<T>(q_, Side::left, 1, mirror(symmetry_, L), B);
  }

  /// The inverse is P^T M^H inverse(D) M P, where M is the inverse of the plain factor.
  void invert(std::span<const magma_int_t> pivots, Matrix<T> result) {
    const DeviceMatrix<T> workspace(q_, n_, n_);
    const auto W = workspace.matrix();
    form_plain_factor(pivots, W);
    trtri<T>(q_, unit_lower(W));

    for (const Range block : blocks(n_, width_)) {
      const Range onward{block.begin, n_};
      const auto Y = panel_.corner(n_, block.size());
      laset<T>(q_, {}, 0, 0, Y.row_block({0, block.begin}));
      laset<T>(q_, {}, 0, 1, Y.row_block(block));
      lacpy<T>(q_, strict_triangle(Uplo::lower), W(onward, block), Y.row_block(onward));
      kernels::divide_by_pivots<T>(q_, symmetry_, factor_, steps_.buffer(), Y);
      blas::trmm<T>(q_, Side::left, 1, mirror(symmetry_, unit_lower(W(onward, onward))),
                    Y.row_block(onward));
      lacpy<T>(q_, {}, Y.row_block(onward), W(onward, block));
    }
    if (is_complex<T> && symmetry_ == Symmetry::hermitian)
      laset<Real<T>>(q_, {}, 0, 0, as_column(imaginary_parts(diagonal_of(W))));

    symmetrize<T>(q_, {W, Uplo::lower, symmetry_});
    for (const Matrix<T>& side : {W, transpose(W)}) {
      for (const Range block : blocks_from_last(n_, width_))
        interchange_rows<T>(q_, side, block.begin, swaps_of(block), Order::backward);
    }
    lacpy<T>(q_, one_sided(Uplo::lower), W, as_lower(uplo_, result));
  }

 private:
  /// A pair's interchange moves its second row, but comes before both columns. So each block has a
  /// swap for the row after it too, in case it ends within a pair.
  Range rows_of(Range block) const { return {block.begin, std::min(n_, block.end + 1)}; }

  Vector<magma_int_t> swaps_of(Range block) const {
    const Index first = block.begin + block.begin / width_;
    return swaps_.vector()({first, first + rows_of(block).size()});
  }

  /// The swaps are laswp's: first those of each block, and then the ones that reverse the rows.
  void send(std::vector<PivotStep> steps) {
    std::vector<magma_int_t> swaps;
    for (const Range block : blocks(n_, width_)) {
      for (Index row = block.begin; row < rows_of(block).end; ++row)
        swaps.push_back(static_cast<magma_int_t>(row + 1));
      for (Index k = block.begin; k < block.end; ++k) {
        const PivotStep step = steps[static_cast<size_t>(k)];
        if (step.row != step.other)
          swaps[static_cast<size_t>(step.row + k / width_)] = step.other + 1;
      }
    }
    for (Index row = n_; std::ssize(swaps) < swaps_.vector().size; --row)
      swaps.push_back(static_cast<magma_int_t>(row));
    hand_over(q_, std::move(swaps), swaps_.vector());
    hand_over(q_, std::move(steps), steps_.vector());
  }

  std::pair<Triangular<T>, Matrix<T>> panel(Range block) {
    const Range top{0, block.size()}, below{block.size(), n_ - block.begin};
    const auto P = panel_.matrix()({0, below.end}, top);
    kernels::triangular_panel<T>(q_, factor_, steps_.buffer(), block, P);
    return {unit_lower(P.row_block(top)), P.row_block(below)};
  }

  Queue& q_;
  Uplo uplo_;
  Symmetry symmetry_;
  Matrix<const T> factor_;
  Index n_, width_;
  DeviceMatrix<T> panel_;
  Workspace<PivotStep> steps_;
  Index swap_count_;
  Workspace<magma_int_t> swaps_;
};

/// `work` has A's rows, and the columns of a panel.
template <Scalar T>
void factor_unpivoted(Queue& q, Matrix<T> A, Matrix<T> work, DeviceInfo info) {
  const IndefiniteTuning& tuning = q.tuning<T>().indefinite;
  while (A.rows > tuning.unpivoted_order) {
    const Index middle = halves(A.rows, tuning.unpivoted_order).first.end;
    const Range first{0, std::min(middle, tuning.unpivoted_panel)}, second{first.end, A.rows};
    const auto A11 = A(first, first), A21 = A(second, first), A22 = A(second, second);
    const auto LD = work(second, first);
    factor_unpivoted<T>(q, A11, work, info);
    blas::trsm<T>(q, Side::right, 1, adjoint(unit_lower(A11)), A21);
    lacpy<T>(q, {}, A21, LD);
    kernels::divide_by_pivots<T>(q, Symmetry::hermitian, A11, nullptr, transpose(A21));
    blas::gemm<T>(q, -1, A21, adjoint(LD), 1, A22,
                  {blas::Trapezoid{Uplo::lower, Symmetry::hermitian}});
    A = A22;
    info = info.counting_from(second.begin);
  }
  kernels::unpivoted_block<T>(q, A, info);
}

}  // namespace

template <Scalar T>
Index hetrf(Queue& q, Mirrored<T> A, std::span<magma_int_t> pivots) {
  if (A.stored.empty()) return 0;
  const auto chosen = q.workspace<cl_int>(A.order());
  const Index result = with_device_info(q, [&](DeviceInfo info) {
    kernels::PivotedPanels<T> panels(q, A, chosen.vector(), info);
    for (; !panels.is_last(); panels.settle()) {
      const auto [L, W] = panels.factor();
      blas::gemm<T>(q, -1, L, mirror(A.symmetry, W), 1, A.stored(panels.active(), panels.active()),
                    {blas::Trapezoid{A.uplo, A.symmetry}});
    }
    panels.factor();
    panels.settle();
  });
  q.submit([&] { std::ranges::copy(download(q, chosen.vector()), pivots.begin()); });
  return result;
}

bool are_hetrf_pivots(Uplo uplo, std::span<const magma_int_t> pivots) {
  return steps_of(uplo, pivots).size() == pivots.size();
}

template <Scalar T>
void hetrs(Queue& q, Mirrored<const T> factor, std::span<const magma_int_t> pivots, Matrix<T> B) {
  if (!B.empty()) PivotedSolver<T>(q, factor).solve(pivots, B);
}

template <Scalar T>
std::function<void(Op, Matrix<T>)> repeated_hetrs(Queue& q, Mirrored<const T> factor,
                                                  std::span<const magma_int_t> pivots) {
  const auto conjugates = [=](Op op) {
    return op != Op::none && factor.symmetry == Symmetry::symmetric;
  };
  std::shared_ptr<const DeviceMatrix<T>> W;
  if (!kernels::finds_room(
          [&] { W = std::make_shared<DeviceMatrix<T>>(q, factor.order(), factor.order()); })) {
    return [=, &q](Op op, Matrix<T> B) {
      const auto stored = conjugates(op) ? conjugate(factor.stored) : factor.stored;
      hetrs<T>(q, {stored, factor.uplo, factor.symmetry}, pivots, B);
    };
  }
  const auto solver = std::make_shared<PivotedSolver<T>>(q, factor);
  solver->form_plain_factor(pivots, W->matrix());
  return [=](Op op, Matrix<T> B) { solver->solve_plainly(W->matrix(), conjugates(op), B); };
}

template <Scalar T>
Index hesv(Queue& q, Mirrored<T> A, std::span<magma_int_t> pivots, Matrix<T> B) {
  const Index info = hetrf<T>(q, A, pivots);
  if (info == 0) hetrs<T>(q, A, pivots, B);
  return info;
}

template <Scalar T>
Index hetri(Queue& q, Mirrored<T> A, std::span<const magma_int_t> pivots) {
  if (A.stored.empty()) return 0;
  const Index zero = first_zero_single<T>(q, A, pivots);
  if (zero == 0) PivotedSolver<T>(q, A).invert(pivots, A.stored);
  return zero;
}

template <Scalar T>
Index hetrf_nopiv(Queue& q, Uplo uplo, Matrix<T> A) {
  if (A.empty()) return 0;
  if (uplo == Uplo::upper) A = transpose(A);  // U^T is the lower factor of A^T
  const Index panel = q.tuning<T>().indefinite.unpivoted_panel;
  const DeviceMatrix<T> work(q, A.rows, std::min(A.rows, panel));
  return with_device_info(q,
                          [&](DeviceInfo info) { factor_unpivoted<T>(q, A, work.matrix(), info); });
}

template <Scalar T>
void hetrs_nopiv(Queue& q, Uplo uplo, Matrix<const T> factor, Matrix<T> B) {
  const auto L = unit_lower(uplo == Uplo::lower ? factor : adjoint(factor));
  blas::trsm<T>(q, Side::left, 1, L, B);
  kernels::divide_by_pivots<T>(q, Symmetry::hermitian, factor, nullptr, B);
  blas::trsm<T>(q, Side::left, 1, adjoint(L), B);
}

#define INSTANTIATE(T)                                                                         \
  template Index hetrf<T>(Queue&, Mirrored<T>, std::span<magma_int_t>);                        \
  template void hetrs<T>(Queue&, Mirrored<const T>, std::span<const magma_int_t>, Matrix<T>);  \
  template std::function<void(Op, Matrix<T>)> repeated_hetrs<T>(Queue&, Mirrored<const T>,     \
                                                                std::span<const magma_int_t>); \
  template Index hesv<T>(Queue&, Mirrored<T>, std::span<magma_int_t>, Matrix<T>);              \
  template Index hetri<T>(Queue&, Mirrored<T>, std::span<const magma_int_t>);                  \
  template Index hetrf_nopiv<T>(Queue&, Uplo, Matrix<T>);                                      \
  template void hetrs_nopiv<T>(Queue&, Uplo, Matrix<const T>, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
