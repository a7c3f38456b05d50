#include "magma/eigen/hermitian.hpp"

#include "control/queue/scouted.hpp"
#include "control/transfer/host_matrix.hpp"
#include "control/tuning.hpp"
#include "control/tuning/two_stage.hpp"
#include "kernels/gemm/mirror.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/auxiliary/norms.hpp"
#include "magma/blas/level3.hpp"
#include "magma/cholesky/cholesky.hpp"
#include "magma/conquer/spectrum.hpp"
#include "magma/eigen/condensed.hpp"
#include "magma/eigen/members.hpp"
#include "magma/eigen/pencil.hpp"

namespace tephra {
namespace {

/// hegst on the whole matrix in W, with no use of its symmetry.
template <Scalar T>
void hegst_in_full(Queue& q, Pencil pencil, Matrix<T> A, Triangular<const T> L, Matrix<T> W) {
  kernels::mirror_columns<T>(q, hermitian(Uplo::lower, A), 0, W);
  to_standard_problem<T>(q, pencil, L, W);
  make_diagonal_real<T>(q, W);
  lacpy<T>(q, one_sided(Uplo::lower), W, A);
}

/// Of A's lower triangle. Adding half of a product on each side of her2k saves a third product.
template <Scalar T>
void hegst_recursive(Queue& q, Pencil pencil, Matrix<T> A, Triangular<const T> L, Matrix<T> W) {
  if (A.rows <= W.rows) return hegst_in_full<T>(q, pencil, A, L, W(A.all_rows(), A.all_cols()));

  const auto [first, second] = halves(A.rows, W.rows);
  const auto A11 = A(first, first), A21 = A(second, first), A22 = A(second, second);
  const auto L11 = L.diagonal_block(first), L22 = L.diagonal_block(second);
  const auto L21 = L.stored(second, first);
  hegst_recursive<T>(q, pencil, A11, L11, W);
  if (pencil == Pencil::ax_bx) {
    blas::trsm<T>(q, Side::right, 1, adjoint(L11), A21);
    blas::hemm<T>(q, Side::right, -0.5, hermitian(Uplo::lower, A11), L21, 1, A21);
    blas::her2k<T>(q, -1, A21, L21, 1, hermitian(Uplo::lower, A22));
    blas::hemm<T>(q, Side::right, -0.5, hermitian(Uplo::lower, A11), L21, 1, A21);
    blas::trsm<T>(q, Side::left, 1, L22, A21);
  } else {
    blas::trmm<T>(q, Side::right, 1, L11, A21);
    blas::hemm<T>(q, Side::left, 0.5, hermitian(Uplo::lower, A22), L21, 1, A21);
    blas::her2k<T>(q, 1, adjoint(A21), adjoint(L21), 1, hermitian(Uplo::lower, A11));
    blas::hemm<T>(q, Side::left, 0.5, hermitian(Uplo::lower, A22), L21, 1, A21);
    blas::trmm<T>(q, Side::left, 1, adjoint(L22), A21);
  }
  hegst_recursive<T>(q, pencil, A22, L22, W);
}

/// The places of the values that are not known to be within the tolerance, are below 1 / n of the
/// largest, and may be wanted. The `values` are `scale` times too large.
template <class R>
Range short_of(double tolerance, EigenSelection<R> range, const std::vector<R>& values, R scale) {
  const auto n = static_cast<R>(values.size());
  const R largest = std::max(-values.front(), values.back());
  const R roundoff = std::numeric_limits<R>::epsilon() * largest;
  if (tolerance * scale >= roundoff) return {};
  if (auto& bounds = range.interval)
    bounds = {bounds->first * scale - n * roundoff, bounds->second * scale + n * roundoff};
  const Range wanted = range.among(values);
  const Range tiny = EigenSelection<R>{.interval = {{-largest / n, largest / n}}}.among(values);
  return {std::max(wanted.begin, tiny.begin), std::min(wanted.end, tiny.end)};
}

/// A small matrix is bound by waits and launches, of which a batch of one takes fewest. But that
/// keeps its tridiagonal form from the host.
template <Scalar T>
bool suits_a_group(const Queue& q, Index n, EigenAccuracy accuracy) {
  const Tuning& tuning = q.tuning<T>();
  return n <= std::min(tuning.condense.whole_order, tuning.conquer.leaf_order) &&
         accuracy.relative == RelativeAccuracy::none && accuracy.tolerance <= 0 &&
         !two_stage_sizes(q.device(), precision_of<T>, {n, n, false});
}

template <Scalar T>
SpectralValues<Real<T>> decompose_in_a_group(Queue& q, EigenJob job, Mirrored<T> A,
                                             EigenSelection<Real<T>> range) {
  const Index n = A.order();
  const bool is_lower = A.uplo == Uplo::lower;
  const auto w = q.workspace<Real<T>>(n);
  const DeviceMatrix<T> vectors(q, n, job == EigenJob::vectors ? n : 0);
  // As in LAPACK, an upper triangle is reduced from its last row.
  heevd_in_groups<T>(q, is_lower ? A.stored : reverse_rows(reverse_cols(A.stored)), w.vector(),
                     vectors.matrix());
  const auto values = download(q, w.vector());
  if (std::isnan(values.front())) return SpectralValues<Real<T>>::not_finite(n);

  const Range wanted = range.among(values);
  if (job == EigenJob::vectors) {
    const auto Z = vectors.matrix().col_block(wanted);
    lacpy<T>(q, {}, is_lower ? Z : reverse_rows(Z), A.stored.col_block(Z.all_cols()));
  }
  return {{values.begin() + wanted.begin, values.begin() + wanted.end}};
}

template <Scalar T>
SpectralValues<Real<T>> decompose(Queue& q, EigenJob job, Mirrored<T> A,
                                  EigenSelection<Real<T>> range, EigenAccuracy accuracy) {
  using R = Real<T>;
  const Index n = A.order();
  if (suits_a_group<T>(q, n, accuracy)) return decompose_in_a_group<T>(q, job, A, range);

  const R norm = lanhe<T>(q, Norm::max, A);
  if (!std::isfinite(norm)) return SpectralValues<R>::not_finite(n);

  const Index most = range.indices ? range.indices->size() : n;
  const auto d = q.workspace<R>(n), e = q.workspace<R>(n - 1);

  const R scale = safe_scale(norm);
  lascl<T>(q, one_sided(A.uplo), 1, scale, A.stored);
  const auto form =
      to_tridiagonal<T>(q, A, job == EigenJob::vectors ? most : 0, d.vector(), e.vector());

  const std::vector<R> diagonal = download(q, d.vector()), beside = download(q, e.vector());
  std::optional<conquer::Spectrum<R>> tridiagonal(std::in_place, q, conquer::Problem::tridiagonal,
                                                  diagonal, beside,
                                                  conquer::Sides{false, job == EigenJob::vectors});
  std::vector<R> values = tridiagonal->values();
  if (accuracy.relative != RelativeAccuracy::none)
    conquer::refine_if_graded(diagonal, beside, values);
  if (accuracy.tolerance > 0)
    conquer::bisect(diagonal, beside, short_of(accuracy.tolerance, range, values, scale), values);
  for (R& value : values) value /= scale;
  const Range wanted = range.among(values);

  if (job == EigenJob::vectors && !wanted.empty()) {
    const auto Z = form->vectors().col_block({0, wanted.size()});
    if (is_complex<T>) laset<T>(q, {}, 0, 0, Z);
    tridiagonal->form_vectors(wanted.begin, {}, real_parts(Z));
    tridiagonal.reset();  // the next step needs the room
    form->store_vectors(Z);
  }
  return {{values.begin() + wanted.begin, values.begin() + wanted.end}};
}

}  // namespace

template <Scalar T>
SpectralValues<Real<T>> heevd(Queue& q, EigenJob job, Mirrored<T> A, EigenSelection<Real<T>> range,
                              EigenAccuracy accuracy) {
  if (A.order() == 0) return {};
  const auto body = [&] { return decompose<T>(q, job, A, range, accuracy); };
  return scouted(q, kind_of_call(typeid(body), A.order(), job == EigenJob::vectors),
                 Scout::EmptyLaunches::list, body);
}

template <Scalar T>
void hegst(Queue& q, Pencil pencil, Mirrored<T> A, Matrix<const T> factor) {
  if (A.order() == 0) return;
  // The transposes of upper triangles are the lower ones of the conjugate problem.
  if (A.uplo == Uplo::upper) return hegst<T>(q, pencil, transpose(A), transpose(factor));
  const Index order = std::min(A.order(), q.tuning<T>().spectra.hegst_order);
  const DeviceMatrix<T> W(q, order, order);
  hegst_recursive<T>(q, pencil, A.stored, lower(factor), W.matrix());
}

template <Scalar T>
SpectralValues<Real<T>> hegvd(Queue& q, Pencil pencil, EigenJob job, Mirrored<T> A, Matrix<T> B,
                              EigenSelection<Real<T>> range, EigenAccuracy accuracy) {
  const Index n = A.order();
  if (n == 0) return {};
  const Index minor = potrf<T>(q, A.uplo, B);
  if (minor != 0) return {{}, n + minor};
  // An Inf on B's diagonal passes potrf, and might leave no trace in the standard problem.
  if (!std::isfinite(lanhe<T>(q, Norm::max, hermitian(A.uplo, B))))
    return SpectralValues<Real<T>>::not_finite(n);

  hegst<T>(q, pencil, A, B);
  auto spectrum = heevd<T>(q, job, A, range, accuracy);
  if (job == EigenJob::vectors) {
    to_vectors_of_pencil<T>(q, pencil, lower_factor(A.uplo, B),
                            A.stored.col_block({0, spectrum.found()}));
  }
  return spectrum;
}

#define INSTANTIATE(T)                                                                        \
  template SpectralValues<Real<T>> heevd<T>(Queue&, EigenJob, Mirrored<T>,                    \
                                            EigenSelection<Real<T>>, EigenAccuracy);          \
  template void hegst<T>(Queue&, Pencil, Mirrored<T>, Matrix<const T>);                       \
  template SpectralValues<Real<T>> hegvd<T>(Queue&, Pencil, EigenJob, Mirrored<T>, Matrix<T>, \
                                            EigenSelection<Real<T>>, EigenAccuracy);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
