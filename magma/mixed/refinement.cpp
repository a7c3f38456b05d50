// One loop of refinement for three methods. A method knows its matrix's structure, and factors and
// solves in either precision.
#include "magma/mixed/refinement.hpp"

#include <bit>
#include <cmath>

#include "control/transfer/backup.hpp"
#include "control/transfer/host_matrix.hpp"
#include "kernels/mixed/convergence.hpp"
#include "kernels/narrow/packed.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/auxiliary/norms.hpp"
#include "magma/blas/level2.hpp"
#include "magma/blas/level3.hpp"
#include "magma/cholesky/cholesky.hpp"
#include "magma/lu/lu.hpp"
#include "magma/qr/geqrf.hpp"
#include "magma/qr/reflectors.hpp"
#include "magma/triangular/inverse.hpp"

namespace tephra::mixed {
namespace {

constexpr Index most_corrections = 30;

// LAPACK's values of iter.
constexpr Index overflowed = -2, single_failed = -3, not_converged = -most_corrections - 1;

struct ByCholesky {
  Queue& q;
  Uplo uplo;

  Diagonals stored() const { return one_sided(uplo); }

  template <Scalar T>
  Real<T> norm(Matrix<const T> A) const {
    return lanhe<T>(q, Norm::infinity, hermitian(uplo, A));
  }
  template <Scalar T>
  void subtract_product(Matrix<const T> A, Matrix<const T> X, Matrix<T> R) const {
    if (X.cols == 1)
      return blas::hemv<T>(q, -1, hermitian(uplo, A), first_column(X), 1, first_column(R));
    blas::hemm<T>(q, Side::left, -1, hermitian(uplo, A), X, 1, R);
  }
  template <Scalar T>
  void factor(Matrix<T> A, DeviceInfo info) const {
    potrf<T>(q, uplo, A, info);
  }
  template <Scalar T>
  void solve(Matrix<const T> A, Matrix<T> B) const {
    potrs<T>(q, {A, uplo}, B);
  }
};

/// What the methods for general matrices share.
struct General {
  Queue& q;
  Op op;

  static Diagonals stored() { return {}; }

  template <Scalar T>
  Real<T> norm(Matrix<const T> A) const {
    return lange<T>(q, op == Op::none ? Norm::infinity : Norm::one, A);
  }
  template <Scalar T>
  void subtract_product(Matrix<const T> A, Matrix<const T> X, Matrix<T> R) const {
    blas::gemm<T>(q, -1, apply(op, A), X, 1, R);
  }
};

struct ByLu : General {
  Vector<magma_int_t> pivots;

  template <Scalar T>
  void factor(Matrix<T> A, DeviceInfo info) const {
    // LU's growth makes the errors of TF32 cost more steps than its speed is worth.
    std::optional<FinerProducts> in_pairs;
    if (is_one_of<T, float> && kernels::has_fast_pairs(q)) in_pairs.emplace(Tf32::paired);
    getrf<T>(q, A, pivots, info);
  }
  template <Scalar T>
  void solve(Matrix<const T> A, Matrix<T> B) const {
    tephra::getrs<T>(q, op, A, pivots, B);
  }
};

struct ByQr : General {
  cl_mem tau;  ///< with room for double precision

  template <Scalar T>
  void factor(Matrix<T> A, DeviceInfo info) const {
    geqrf<T>(q, A, {tau, 0, A.cols});
    find_zero_pivot<T>(q, A, info);
  }
  /// The solution takes B's first rows.
  template <Scalar T>
  void solve(Matrix<const T> A, Matrix<T> B) const {
    unmqr<T>(q, Side::left, Op::adjoint, A, {tau, 0, A.cols}, B);
    blas::trsm<T>(q, Side::left, 1, {A.row_block(A.all_cols()), Uplo::upper},
                  B.row_block(A.all_cols()));
  }
};

/// Returns iter. Each step waits once, for the residual and the flag of overflow together.
template <Scalar T, class Method>
Index refine(Queue& q, const Method& method, const System<T>& system) {
  using S = Single<T>;
  const auto& [A, B, X, R, SA, SR] = system;
  const auto flags = q.workspace<cl_int>(2);
  const auto overflow = flags.vector()({0, 1}), worst = flags.vector()({1, 2});

  zero_words(q, flags.buffer(), 2);
  lacpy<T, S>(q, {}, B, SR, overflow);
  lacpy<T, S>(q, method.stored(), A, SA, overflow);
  if (download(q, overflow).front() != 0) return overflowed;
  if (with_device_info(q, [&](DeviceInfo info) { method.template factor<S>(system.SA, info); }) !=
      0)
    return single_failed;
  if (X.empty()) return 0;

  const double roundoff = std::numeric_limits<double>::epsilon() / 2;
  const double tolerance =
      method.template norm<T>(A) * roundoff * std::sqrt(static_cast<double>(A.rows));
  // Steps that each gain few digits would end just below LAPACK's bound, and far above the residual
  // of a solve in double precision. They go on while they halve it, down to the roundoff.
  const MathMode mode = q.math_mode();
  const double goal = mode.tf32 == Tf32::off && !mode.emulated
                          ? 1
                          : 1 / (8 * std::sqrt(static_cast<double>(A.rows)));
  float last_excess = HUGE_VALF;
  const auto correction = SR.row_block(X.all_rows());
  for (Index step = 0; step <= most_corrections; ++step) {
    method.template solve<S>(SA, SR);
    step == 0 ? lacpy<S, T>(q, {}, correction, X) : geadd<S, T>(q, 1, correction, X);
    lacpy<T>(q, {}, B, R);
    method.template subtract_product<T>(A, X, R);

    zero_words(q, flags.buffer(), 2);
    kernels::judge_columns<T>(q, R, X, tolerance, worst);
    lacpy<T, S>(q, {}, R, SR, overflow);
    const auto found = download(q, flags.vector());
    const auto excess = std::bit_cast<float>(found[1]);
    const bool is_last = step == most_corrections || found[0] != 0;
    if (excess <= 1 && (is_last || excess <= goal || 2 * excess > last_excess)) return step;
    if (found[0] != 0) return overflowed;
    if (std::isnan(excess)) break;
    last_excess = excess;
  }
  return not_converged;
}

/// What is too ill-conditioned for TF32 is tried in single precision, and then in double.
template <Scalar T, class Method>
Outcome solve(Queue& q, const Method& method, const System<T>& system) {
  if (system.A.empty()) return {};
  Index iter = refine(q, method, system);
  if (iter < 0 && iter != overflowed && kernels::rounds_to_tf32<Single<T>>(q)) {
    const FinerProducts full_precision;
    iter = refine(q, method, system);
  }
  if (iter >= 0) return {iter, 0};

  Index failure = 0;
  with_backup(q, {runs_of(system.A)}, [&] {
    failure =
        with_device_info(q, [&](DeviceInfo info) { method.template factor<T>(system.A, info); });
    if (failure != 0) return;
    lacpy<T>(q, {}, system.B, system.R);
    method.template solve<T>(system.A, system.R);
    lacpy<T>(q, {}, system.R.row_block(system.X.all_rows()), system.X);
  });
  return {iter, failure};
}

}  // namespace

template <Scalar T>
Outcome posv(Queue& q, Uplo uplo, const System<T>& system) {
  return solve(q, ByCholesky{q, uplo}, system);
}

template <Scalar T>
Outcome gesv(Queue& q, Op op, const System<T>& system, Vector<magma_int_t> pivots) {
  return solve(q, ByLu{{q, op}, pivots}, system);
}

template <Scalar T>
Outcome geqrsv(Queue& q, Matrix<T> A, Matrix<const T> B, Matrix<T> X) {
  const DeviceMatrix<T> R(q, B.rows, B.cols), tau(q, A.cols, 1);
  const DeviceMatrix<Single<T>> SA(q, A.rows, A.cols), SR(q, B.rows, B.cols);
  return solve<T>(q, ByQr{{q, Op::none}, tau.matrix().buffer},
                  {A, B, X, R.matrix(), SA.matrix(), SR.matrix()});
}

template <Scalar T>
void getrs(Queue& q, Op op, Matrix<const Single<T>> LU, Vector<const magma_int_t> pivots,
           Matrix<const T> B, Matrix<T> X, Matrix<Single<T>> SX) {
  lacpy<T, Single<T>>(q, {}, B, SX);
  tephra::getrs<Single<T>>(q, op, LU, pivots, SX);
  lacpy<Single<T>, T>(q, {}, SX, X);
}

#define INSTANTIATE(T)                                                                   \
  template Outcome posv<T>(Queue&, Uplo, const System<T>&);                              \
  template Outcome gesv<T>(Queue&, Op, const System<T>&, Vector<magma_int_t>);           \
  template Outcome geqrsv<T>(Queue&, Matrix<T>, Matrix<const T>, Matrix<T>);             \
  template void getrs<T>(Queue&, Op, Matrix<const Single<T>>, Vector<const magma_int_t>, \
                         Matrix<const T>, Matrix<T>, Matrix<Single<T>>);
INSTANTIATE(double)
INSTANTIATE(Complex<double>)

}  // namespace tephra::mixed
