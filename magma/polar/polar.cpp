// QDWH, the dynamically weighted Halley iteration of Nakatsukasa, Bai and Gygi, "Optimizing
// Halley's iteration for computing the matrix polar decomposition", SIAM J. Matrix Anal. Appl. 31
// (2010). Each step keeps the singular vectors of X, and moves its singular values towards 1.
#include "magma/polar/polar.hpp"

#include "kernels/random/gaussian.hpp"
#include "magma/blas/level3.hpp"
#include "magma/cholesky/cholesky.hpp"
#include "magma/least_squares/safe_scale.hpp"
#include "magma/qr/geqp3.hpp"
#include "magma/qr/geqrf.hpp"
#include "magma/qr/reflectors.hpp"
#include "magma/triangular/inverse.hpp"

namespace tephra {
namespace {

/// The function x (a + b x^2) / (1 + c x^2) that maps [least, 1] to the shortest interval below 1.
struct Weights {
  explicit Weights(double least) {
    const double square = least * least, d = std::cbrt(4 * (1 - square) / (square * square));
    const double root = std::sqrt(1 + d);
    a = root + std::sqrt(std::max(0.0, 8 - 4 * d + 8 * (2 - square) / (square * root))) / 2;
    b = (a - 1) * (a - 1) / 4;
    c = a + b - 1;
  }

  double image_of(double x) const { return x * (a + b * x * x) / (1 + c * x * x); }

  double a, b, c;
};

enum class Pivoting { none, columns };

/// Turns a square X into its unitary polar factor.
template <Scalar T>
class Qdwh {
  using R = Real<T>;
  static constexpr double epsilon = std::numeric_limits<R>::epsilon();

 public:
  Qdwh(Queue& q, Matrix<T> X)
      : q_(q),
        n_(X.rows),
        X_(X),
        stack_(q, 2 * n_, n_),
        top_(stack_.corner(n_, n_)),
        bottom_(stack_.matrix().row_block({n_, 2 * n_})),
        tau_(q.pool(), n_) {}

  /// One round is enough unless X is singular to working precision, and then nearly always two.
  void iterate(Pivoting pivoting) {
    constexpr Index most_rounds = 8;
    const double order = static_cast<double>(n_), near = std::sqrt(epsilon);
    for (Index round = 0; round < most_rounds; ++round) {
      shrink_to_norm_one();
      for (double least = least_singular_value(); 1 - least > near / (4 * std::sqrt(order));) {
        const Weights weights(least);
        // Cholesky's error grows with c, which bounds the condition number of its matrix.
        weights.c > 100 ? qr_step(weights, pivoting) : cholesky_step(weights);
        least = weights.image_of(least);
      }
      form_defect(X_, top_);
      const bool is_near = lange<T>(q_, Norm::frobenius, top_) <= near + order * epsilon;
      polish(top_);
      if (is_near) return;
      fill_null_space(round);
    }
    throw Error(MAGMA_ERR_UNEXPECTED, "the polar iteration did not converge");
  }

  /// H = the Hermitian part of X^H A. Returns the norm of what that leaves out, which is the
  /// backward error of A = X H.
  R hermitian_factor(Matrix<const T> A, Matrix<T> H) const {
    blas::gemm<T>(q_, 1, adjoint(X_), A, 0, H);
    lacpy<T>(q_, {}, adjoint(H), top_);
    geadd<T, T>(q_, -1, H, top_);
    geadd<T, T>(q_, 0.5, top_, H);
    symmetrize<T>(q_, hermitian(Uplo::lower, H));
    return lange<T>(q_, Norm::frobenius, top_) / 2;
  }

 private:
  /// The norms of X^H X overestimate far less than those of X.
  void shrink_to_norm_one() const {
    const auto gram = hermitian(Uplo::lower, top_);
    blas::herk<T>(q_, 1, adjoint(X_), 0, gram);
    const R bound = std::min(lanhe<T>(q_, Norm::one, gram), lanhe<T>(q_, Norm::frobenius, gram));
    lascl<T>(q_, {}, std::sqrt(bound), 1, X_);
  }

  /// A lower bound for those that are not negligible, from the inverse of X's triangular factor.
  double least_singular_value() const {
    const auto inverse = top_;
    lacpy<T>(q_, {}, X_, inverse);
    geqrf<T>(q_, inverse, tau_.vector());
    laset<T>(q_, strict_triangle(Uplo::lower), 0, 0, inverse);
    trtri<T>(q_, {inverse, Uplo::upper});
    const auto norm = [&](Norm kind) -> double { return lange<T>(q_, kind, inverse); };
    const double bound =
        0.99 / std::min(norm(Norm::frobenius), std::sqrt(norm(Norm::one) * norm(Norm::infinity)));
    const double negligible = epsilon / (2 * std::sqrt(static_cast<double>(n_)));
    return bound > negligible ? bound : negligible;  // the bound may be NaN
  }

  /// With [sqrt(c) X; I] = [Q1; Q2] R, X inverse(I + c X^H X) is Q1 Q2^H / sqrt(c).
  void qr_step(Weights w, Pivoting pivoting) const {
    lacpy<T>(q_, {}, X_, top_);
    lascl<T>(q_, {}, 1, static_cast<R>(std::sqrt(w.c)), top_);
    laset<T>(q_, {}, 0, 1, bottom_);
    if (pivoting == Pivoting::columns) {
      geqp3<T>(q_, stack_.matrix(), {}, tau_.vector());
    } else {
      geqrf<T>(q_, stack_.matrix(), tau_.vector());
    }
    ungqr<T>(q_, stack_.matrix(), tau_.vector());
    blas::gemm<T>(q_, static_cast<R>((w.a - w.b / w.c) / std::sqrt(w.c)), top_, adjoint(bottom_),
                  static_cast<R>(w.b / w.c), X_);
  }

  void cholesky_step(Weights w) const {
    laset<T>(q_, {}, 0, 1, top_);
    blas::herk<T>(q_, static_cast<R>(w.c), adjoint(X_), 1, hermitian(Uplo::lower, top_));
    potrf<T>(q_, Uplo::lower, top_);
    lacpy<T>(q_, {}, X_, bottom_);
    blas::trsm<T>(q_, Side::right, 1, adjoint(lower(top_)), bottom_);
    blas::trsm<T>(q_, Side::right, 1, lower(top_), bottom_);
    lascl<T>(q_, {}, 1, static_cast<R>(w.b / w.c), X_);
    geadd<T, T>(q_, static_cast<R>(w.a - w.b / w.c), bottom_, X_);
  }

  /// D = I - Y^H Y
  void form_defect(Matrix<const T> Y, Matrix<T> D) const {
    laset<T>(q_, {}, 0, 1, D);
    blas::herk<T>(q_, -1, adjoint(Y), 1, hermitian(Uplo::lower, D));
    symmetrize<T>(q_, hermitian(Uplo::lower, D));
  }

  /// A Newton-Schulz step, which squares the defect. It is cheaper than a last one of Halley's, and
  /// rounds less.
  void polish(Matrix<const T> defect) const {
    blas::gemm<T>(q_, 0.5, X_, defect, 0, bottom_);
    geadd<T, T>(q_, 1, bottom_, X_);
  }

  /// Singular values that have not reached 1 were negligible in A, so X may be anything on their
  /// vectors. Adding (I - X X^H) G (I - X^H X), for a random G, changes X only there, and makes it
  /// well conditioned.
  void fill_null_space(Index seed) const {
    const DeviceMatrix<T> product(q_, n_, n_);
    form_defect(X_, top_);
    kernels::gaussian<T>(q_, static_cast<cl_ulong>(seed), bottom_);
    blas::gemm<T>(q_, 1 / (2 * std::sqrt(static_cast<R>(n_))), bottom_, top_, 0, product.matrix());
    form_defect(adjoint(X_), bottom_);
    blas::gemm<T>(q_, 1, bottom_, product.matrix(), 1, X_);
  }

  Queue& q_;
  Index n_;
  Matrix<T> X_;
  DeviceMatrix<T> stack_;
  Matrix<T> top_, bottom_;
  Workspace<T> tau_;
};

/// A = U H for a square A that is not zero.
///
/// Nakatsukasa and Higham, "Backward stability of iterations for computing the polar
/// decomposition", SIAM J. Matrix Anal. Appl. 33 (2012), need pivoting in the QR steps to prove
/// QDWH stable. It is slow and seldom helps, so the error decides.
template <Scalar T>
void polar_of_square(Queue& q, Matrix<const T> A, Matrix<T> U, Matrix<T> H) {
  using R = Real<T>;
  const R tolerance = (4 + std::sqrt(static_cast<R>(A.rows)) / 2) *
                      std::numeric_limits<R>::epsilon() * lange<T>(q, Norm::frobenius, A);
  Qdwh<T> qdwh(q, U);
  for (const Pivoting pivoting : {Pivoting::none, Pivoting::columns}) {
    lacpy<T>(q, {}, A, U);
    qdwh.iterate(pivoting);
    if (qdwh.hermitian_factor(A, H) <= tolerance) return;
  }
}

/// The same for one with rows >= cols, which is destroyed. Its triangular factor has the same H.
template <Scalar T>
void polar_of_tall(Queue& q, Matrix<T> A, Matrix<T> U, Matrix<T> H) {
  const Index n = A.cols;
  if (A.rows == n) return polar_of_square<T>(q, A, U, H);
  const DeviceMatrix<T> R(q, n, n);
  const auto tau = q.workspace<T>(n);
  geqrf<T>(q, A, tau.vector());
  laset<T>(q, strict_triangle(Uplo::lower), 0, 0, R.matrix());
  lacpy<T>(q, one_sided(Uplo::upper), A.row_block({0, n}), R.matrix());
  polar_of_square<T>(q, R.matrix(), U.row_block({0, n}), H);
  laset<T>(q, {}, 0, 0, U.row_block({n, A.rows}));
  unmqr<T>(q, Side::left, Op::none, A, tau.vector(), U);
}

/// For an A with rows >= cols, which may be an adjoint.
template <Scalar T>
void decompose(Queue& q, Side side, Real<T> norm, Matrix<T> A, Matrix<T> H) {
  const Real<T> unit = std::ldexp(Real<T>{1}, std::ilogb(norm));
  const DeviceMatrix<T> scratch(q, A.rows, A.cols), unitary(q, A.rows, A.cols),
      right_factor(q, A.cols, A.cols);
  const auto W = scratch.matrix(), U = unitary.matrix();
  lacpy<T>(q, {}, A, W);
  lascl<T>(q, {}, unit, 1, W);
  polar_of_tall<T>(q, W, U, right_factor.matrix());
  if (!H.empty() && side == Side::right) {
    lacpy<T>(q, {}, right_factor.matrix(), H);
  } else if (!H.empty()) {
    blas::gemm<T>(q, 1, U, right_factor.matrix(), 0, W);
    blas::gemm<T>(q, 1, W, adjoint(U), 0, H, {blas::Trapezoid{Uplo::lower, Symmetry::hermitian}});
    symmetrize<T>(q, hermitian(Uplo::lower, H));
  }
  lascl<T>(q, {}, 1, unit, H);
  lacpy<T>(q, {}, U, A);
}

}  // namespace

template <Scalar T>
Index polar(Queue& q, Side side, Matrix<T> A, Matrix<T> H) {
  const FinerProducts for_the_tests_of_convergence;
  const Real<T> norm = lange<T>(q, Norm::max, A);
  if (!std::isfinite(norm)) {
    fill_with_nan<T>(q, H);
    fill_with_nan<T>(q, A);
  } else if (norm == 0) {
    laset<T>(q, {}, 0, 0, H);
    laset<T>(q, {}, 0, 1, A);
  } else if (A.rows < A.cols || (A.rows == A.cols && side == Side::left)) {
    decompose<T>(q, side == Side::left ? Side::right : Side::left, norm, adjoint(A), H);
  } else {
    decompose<T>(q, side, norm, A, H);
  }
  q.finish();
  return std::isfinite(norm) ? 0 : 1;
}

#define INSTANTIATE(T) template Index polar<T>(Queue&, Side, Matrix<T>, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
