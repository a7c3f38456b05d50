#include "magma/eigen/condensed.hpp"

#include "control/transfer/host_matrix.hpp"
#include "kernels/chase/chase.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/blas/level3.hpp"
#include "magma/eigen/pencil.hpp"
#include "magma/eigen/reductions.hpp"
#include "magma/eigen/to_band.hpp"
#include "magma/qr/reflectors.hpp"

namespace tephra {
namespace {

using kernels::ChaseReflectors;

/// LAPACK's hetrd_hb2st, and the same for a bidiagonal form: chases the lower band of B.
template <Scalar T>
void chase_band(Queue& q, Index band, Matrix<const T> B, ChaseReflectors<T> left,
                std::optional<ChaseReflectors<T>> right, Vector<Real<T>> d, Vector<Real<T>> e) {
  const auto memory = q.workspace<T>(kernels::band_elements(B.rows, band));
  laset<T>(q, {}, 0, 0, as_column(memory.vector()));
  lacpy<T>(q, {band, 0}, B, kernels::band_within(memory, B.rows, band));
  kernels::chase<T>(q, memory, band, left, right, d, e);
}

/// Multiplies Z by the reflectors of a chase. Each wave of their tiles is a batch of products,
/// from Z to `spare` or back.
template <Scalar T>
void apply_waves(Queue& q, TwoStageSizes sizes, ChaseReflectors<T> reflectors, Matrix<T> Z,
                 Matrix<T> spare) {
  const Index n = Z.rows, side = 2 * sizes.sweeps, places = ceil_div(n, side);
  const std::vector<Range> row_blocks = blocks(n, sizes.sweeps);
  const std::array copies{Z, spare};
  // A block meets an odd number of waves, the first of which has the block's own parity.
  const auto move_blocks = [&](size_t parity) {
    for (size_t b = parity; b < row_blocks.size(); b += 2) {
      lacpy<T>(q, {}, copies[1 - parity].row_block(row_blocks[b]),
               copies[parity].row_block(row_blocks[b]));
    }
  };
  const auto in_tiles = [&](Matrix<T> X, Index top, Index rows, Index count) {
    X = X.row_block({top, top + rows});
    X.batch = {count, side * X.row_stride};
    return X;
  };

  // The tiles of so many waves take an eighth of a matrix.
  const Index last = std::ssize(row_blocks) - 1, together = std::max<Index>(1, places / 8);
  const auto tiles = q.workspace<T>(together * places * side * side);
  move_blocks(1);
  for (const Range group : blocks(2 * last + 1, together)) {
    kernels::form_tiles<T>(q, reflectors, sizes.band, sizes.sweeps,
                           {group.begin - last, group.end - last}, places, tiles);
    for (Index w = group.begin; w < group.end; ++w) {
      const Index block = std::abs(w - last), rows = n - block * sizes.sweeps;
      const auto from = copies[block % 2], to = copies[1 - block % 2];
      const auto multiply = [&](Index place, Index order, Index count) {
        auto Q = transpose(tiles.matrix(side, side, count))({0, order}, {0, order});
        Q.offset = ((w - group.begin) * places + place) * side * side;
        const Index top = n - rows + place * side;
        blas::gemm<T>(q, 1, Q, in_tiles(from, top, order, count), 0,
                      in_tiles(to, top, order, count));
      };
      multiply(0, side, rows / side);
      multiply(rows / side, rows % side, 1);
    }
  }
  move_blocks(0);
}

/// Half of the columns at a time fit a buffer that divide and conquer has left in the pool.
template <Scalar T>
void apply_chase(Queue& q, TwoStageSizes sizes, ChaseReflectors<T> reflectors, Matrix<T> Z) {
  const DeviceMatrix<T> spare(q, Z.rows, std::min(Z.cols, ceil_div(Z.rows, 2)));
  for (const Range cols : blocks(Z.cols, spare.matrix().cols))
    apply_waves<T>(q, sizes, reflectors, Z.col_block(cols), spare.corner(Z.rows, cols.size()));
}

/// C = Q C, for the reflectors below the first `skipped` rows of A.
template <Scalar T>
void apply_below(Queue& q, Index skipped, Matrix<const T> A, Vector<const T> tau, Matrix<T> C) {
  const Range rows{skipped, A.rows};
  if (!rows.empty())
    unmqr<T>(q, Side::left, Op::none, A(rows, {0, tau.size}), tau, C.row_block(rows));
}

template <Scalar T>
std::vector<T> download_all(Queue& q, std::initializer_list<Vector<T>> vectors) {
  std::vector<T> all;
  for (const Vector<T>& x : vectors) {
    const DeviceMatrix<T> contiguous(q, x.size, 1);
    lacpy<T>(q, {}, as_column(x), contiguous.matrix());
    std::ranges::copy(download(q, contiguous.vector()), std::back_inserter(all));
  }
  return all;
}

template <Scalar T>
class TridiagonalInOneStage : public TridiagonalForm<T> {
 public:
  TridiagonalInOneStage(Queue& q, Mirrored<T> A, Index vectors, Vector<Real<T>> d,
                        Vector<Real<T>> e)
      : q_(q), A_(A), vectors_(q, A.order(), vectors), tau_(q.pool(), e.size) {
    hetrd<T>(q, A, d, e, tau_.vector());
  }

  Matrix<T> vectors() const override { return vectors_.matrix(); }

  void store_vectors(Matrix<T> Z) const override {
    unmtr<T>(q_, Side::left, Op::none, A_, tau_.vector(), Z);
    lacpy<T>(q_, {}, Z, A_.stored.col_block(Z.all_cols()));
  }

 private:
  Queue& q_;
  Mirrored<T> A_;
  DeviceMatrix<T> vectors_;
  Workspace<T> tau_;
};

/// It works on a full copy, whose lower triangle keeps the first stage's reflectors, and its upper
/// the second's. An upper triangle is reduced from its last row, as in LAPACK, which suits the same
/// graded matrices.
template <Scalar T>
class TridiagonalInTwoStages : public TridiagonalForm<T> {
 public:
  TridiagonalInTwoStages(Queue& q, TwoStageSizes sizes, Mirrored<T> A, Vector<Real<T>> d,
                         Vector<Real<T>> e)
      : q_(q),
        sizes_(sizes),
        A_(A),
        copy_(q, A.order(), A.order()),
        tau_(q.pool(), std::max<Index>(0, A.order() - sizes.band)) {
    const auto W = copy_.matrix();
    lacpy<T>(q, one_sided(Uplo::lower),
             A.uplo == Uplo::lower ? A.stored : reverse_rows(reverse_cols(A.stored)), W);
    make_diagonal_real<T>(q, W);
    symmetrize<T>(q, hermitian(Uplo::lower, W));
    he2hb<T>(q, sizes, W, tau_.vector());
    chase_band<T>(q, sizes.band, W, reflectors(), {}, d, e);
  }

  Matrix<T> vectors() const override { return A_.stored; }

  void store_vectors(Matrix<T> Z) const override {
    apply_chase<T>(q_, sizes_, reflectors(), Z);
    apply_below<T>(q_, sizes_.band, copy_.matrix(), tau_.vector(), Z);
    if (A_.uplo == Uplo::lower) return;
    const auto spent = copy_.matrix().col_block(Z.all_cols());
    lacpy<T>(q_, {}, Z, spent);
    lacpy<T>(q_, {}, reverse_rows(spent), Z);
  }

 private:
  ChaseReflectors<T> reflectors() const {
    return ChaseReflectors<T>::within(Uplo::upper, copy_.matrix());
  }

  Queue& q_;
  TwoStageSizes sizes_;
  Mirrored<T> A_;
  DeviceMatrix<T> copy_;
  Workspace<T> tau_;
};

template <Scalar T>
class BidiagonalInOneStage : public BidiagonalForm<T> {
 public:
  BidiagonalInOneStage(Queue& q, Matrix<T> A, Vector<Real<T>> d, Vector<Real<T>> e)
      : q_(q), A_(A), tauq_(q.pool(), d.size), taup_(q.pool(), d.size) {
    gebrd<T>(q, A, d, e, tauq_.vector(), taup_.vector());
  }

  void transform(Matrix<T> U, Matrix<T> VT) const override {
    if (!U.empty()) unmbr<T>(q_, BidiagonalFactor::q, Side::left, Op::none, A_, tauq_.vector(), U);
    if (!VT.empty())
      unmbr<T>(q_, BidiagonalFactor::p, Side::right, Op::adjoint, A_, taup_.vector(), VT);
  }

  std::vector<T> taus() const override {
    return download_all<T>(q_, {tauq_.vector(), taup_.vector()});
  }

 private:
  Queue& q_;
  Matrix<T> A_;
  Workspace<T> tauq_, taup_;
};

/// A wide matrix is reduced as its adjoint. The chase takes the adjoint of the band, so its right
/// reflectors belong to Q.
template <Scalar T>
class BidiagonalInTwoStages : public BidiagonalForm<T> {
 public:
  BidiagonalInTwoStages(Queue& q, TwoStageSizes sizes, Matrix<T> A, bool wants_vectors,
                        Vector<Real<T>> d, Vector<Real<T>> e)
      : q_(q),
        sizes_(sizes),
        is_wide_(A.rows < A.cols),
        wants_vectors_(wants_vectors),
        A_(is_wide_ ? adjoint(A) : A),
        tauq_(q.pool(), d.size),
        taup_(q.pool(), std::max<Index>(0, d.size - sizes.band)),
        reflectors_(q, d.size, wants_vectors ? d.size : 2) {
    ge2gb<T>(q, sizes, A_, tauq_.vector(), taup_.vector());
    chase_band<T>(q, sizes.band, adjoint(A_.row_block(A_.all_cols())), chased(BidiagonalFactor::p),
                  chased(BidiagonalFactor::q), d, e);
  }

  void transform(Matrix<T> U, Matrix<T> VT) const override {
    auto V = adjoint(VT);
    if (is_wide_) std::swap(U, V);
    const Range leading = A_.all_cols();
    if (!U.empty()) {
      apply_chase<T>(q_, sizes_, chased(BidiagonalFactor::q), U(leading, leading));
      apply_below<T>(q_, 0, A_, tauq_.vector(), U);
    }
    if (!V.empty()) {
      apply_chase<T>(q_, sizes_, chased(BidiagonalFactor::p), V);
      apply_below<T>(q_, sizes_.band, adjoint(A_), taup_.vector(), V);
    }
  }

  std::vector<T> taus() const override {
    return download_all<T>(
        q_, {tauq_.vector(), taup_.vector(), chased(BidiagonalFactor::q).first_taus(),
             chased(BidiagonalFactor::p).first_taus()});
  }

 private:
  ChaseReflectors<T> chased(BidiagonalFactor factor) const {
    const bool is_q = factor == BidiagonalFactor::q;
    const auto X = reflectors_.matrix();
    return wants_vectors_ ? ChaseReflectors<T>::within(is_q ? Uplo::lower : Uplo::upper, X)
                          : ChaseReflectors<T>::passing_through(
                                first_column(X.col_block(is_q ? Range{0, 1} : Range{1, 2})));
  }

  Queue& q_;
  TwoStageSizes sizes_;
  bool is_wide_, wants_vectors_;
  Matrix<T> A_;
  Workspace<T> tauq_, taup_;
  DeviceMatrix<T> reflectors_;
};

/// Two stages are merely faster, so they need room for so many matrices, the caller's included.
template <Scalar T>
std::optional<TwoStageSizes> sizes_if_room(Queue& q, Reduced problem, Index matrices) {
  const Index order = problem.order;
  const auto bytes = static_cast<size_t>(DeviceMatrix<T>::aligned(order) * order) * sizeof(T);
  const auto sizes = two_stage_sizes(q.device(), precision_of<T>, problem);
  const bool has_room =
      sizes && (matrices == 0 || (bytes <= q.pool().largest_buffer() &&
                                  static_cast<size_t>(matrices) * bytes <= q.pool().room()));
  return has_room ? sizes : std::nullopt;
}

}  // namespace

template <Scalar T>
std::unique_ptr<TridiagonalForm<T>> to_tridiagonal(Queue& q, Mirrored<T> A, Index vectors,
                                                   Vector<Real<T>> d, Vector<Real<T>> e) {
  if (const auto sizes = sizes_if_room<T>(q, {A.order(), vectors, false}, vectors > 0 ? 5 : 3))
    return std::make_unique<TridiagonalInTwoStages<T>>(q, *sizes, A, d, e);
  return std::make_unique<TridiagonalInOneStage<T>>(q, A, vectors, d, e);
}

template <Scalar T>
std::unique_ptr<BidiagonalForm<T>> to_bidiagonal(Queue& q, Matrix<T> A, bool wants_vectors,
                                                 Vector<Real<T>> d, Vector<Real<T>> e) {
  if (const auto sizes =
          sizes_if_room<T>(q, {d.size, wants_vectors ? d.size : 0, true}, wants_vectors ? 7 : 0))
    return std::make_unique<BidiagonalInTwoStages<T>>(q, *sizes, A, wants_vectors, d, e);
  return std::make_unique<BidiagonalInOneStage<T>>(q, A, d, e);
}

#define INSTANTIATE(T)                                                                  \
  template std::unique_ptr<TridiagonalForm<T>> to_tridiagonal<T>(                       \
      Queue&, Mirrored<T>, Index, Vector<Real<T>>, Vector<Real<T>>);                    \
  template std::unique_ptr<BidiagonalForm<T>> to_bidiagonal<T>(Queue&, Matrix<T>, bool, \
                                                               Vector<Real<T>>, Vector<Real<T>>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
