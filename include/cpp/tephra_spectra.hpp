/** @file Eigenvalues and the SVD. Part of tephra.hpp.
 *
 * The values are returned on the host, and the vectors stay on the device. A matrix with a NaN or
 * an Inf gives a NumericalError.
 */
#ifndef TEPHRA_SPECTRA_HPP
#define TEPHRA_SPECTRA_HPP

#include "tephra_lapack.hpp"

namespace tephra {
inline namespace v1 {

/** How gesvdr samples a matrix. More of the first two gives more accuracy, and takes longer. */
struct Sampling {
  Index oversampling = 10; /**< Columns beyond the rank. */
  Index iterations = 2;    /**< Power iterations. */
  size_t seed = 0;
};

namespace detail {

inline constexpr const char* unconverged =
    "the matrix is not finite, or the iteration does not converge";

/** Which eigenvalues are wanted, as the C functions take it. */
template <class T>
struct Wanted {
  magma_range_t range = MagmaRangeAll;
  Real<T> low = 0, high = 0;
  Index first = 0, last = 0;
};

template <class T>
Wanted<T> by_index(const char* name, const Region& A, Index first, Index count) {
  if (first < 0 || count < 0 || first > A.rows() - count) {
    refuse(name, std::to_string(count) + " eigenvalues from number " + std::to_string(first) +
                     " are not among " + std::to_string(A.rows()));
  }
  return {MagmaRangeI, 0, 0, first + 1, first + count};
}

template <class T>
std::vector<Real<T>> heevdx(const char* name, Job job, Uplo uplo, const Region& A,
                            const Wanted<T>& wanted) {
  const Solver solver(name, A, unconverged);
  auto values = host_array<Real<T>>(solver.square("A", A));
  magma_int_t found = 0, iwork = 0;
  const auto run = [&](auto... work) {
    solver.run(pick<T>(magma_ssyevdx_gpu, magma_dsyevdx_gpu, magma_cheevdx_gpu, magma_zheevdx_gpu),
               job, wanted.range, uplo, A.rows(), TEPHRA_MATRIX(A), wanted.low, wanted.high,
               wanted.first, wanted.last, &found, values.data(), nullptr, 1, work..., &iwork, 1,
               solver.queue());
  };
  T work{};
  if constexpr (is_complex<T>) {
    Real<T> rwork{};
    run(&work, 1, &rwork, 1);
  } else {
    run(&work, 1);
  }
  values.resize(static_cast<size_t>(found));
  return values;
}

template <class T>
std::vector<Real<T>> hegvdx(const char* name, Job job, Uplo uplo, const Region& A, const Region& B,
                            const Wanted<T>& wanted) {
  const Solver solver(name, A, "B is not positive definite, or A is not finite");
  const Index n = solver.square("A", A);
  solver.matrix("B", B, n, n);
  auto values = host_array<Real<T>>(n);
  magma_int_t found = 0;
  solver.run(pick<T>(magma_ssygvdx_gpu, magma_dsygvdx_gpu, magma_chegvdx_gpu, magma_zhegvdx_gpu), 1,
             job, wanted.range, uplo, n, TEPHRA_MATRIX(A), TEPHRA_MATRIX(B), wanted.low,
             wanted.high, wanted.first, wanted.last, &found, values.data(), solver.queue());
  values.resize(static_cast<size_t>(found));
  return values;
}

/** A real matrix's eigenvectors, from the form in which a conjugate pair shares two columns. */
template <class R>
std::vector<std::complex<R>> unpack_pairs(const std::vector<R>& V,
                                          const std::vector<std::complex<R>>& values) {
  const size_t n = values.size();
  std::vector<std::complex<R>> vectors(V.begin(), V.end());
  for (size_t j = 0; j + 1 < n; ++j) {
    if (values[j].imag() <= 0) continue;
    for (size_t at = j * n; at < (j + 1) * n; ++at) {
      vectors[at] = {V[at], V[at + n]};
      vectors[at + n] = std::conj(vectors[at]);
    }
  }
  return vectors;
}

/** Calls `run` with the one array of a complex routine's eigenvalues, or the two of a real one. */
template <class T, class Run>
std::vector<std::complex<Real<T>>> with_eigenvalues(Index n, Run run) {
  auto values = host_array<std::complex<Real<T>>>(n);
  if constexpr (is_complex<T>) {
    run(values.data());
  } else {
    auto re = host_array<T>(n), im = host_array<T>(n);
    run(re.data(), im.data());
    for (size_t i = 0; i < values.size(); ++i) values[i] = {re[i], im[i]};
  }
  return values;
}

template <class T, class C = std::complex<Real<T>>>
std::vector<C> geev(const ConstMatrixView<T>& A, const MatrixView<C>* left,
                    const MatrixView<C>* right) {
  const Solver solver("geev", A, unconverged);
  const Index n = solver.square("A", A);
  if (left) solver.matrix("left", *left, n, n);
  if (right) solver.matrix("right", *right, n, n);
  // A real matrix's vectors come packed, and a complex one's may replace A.
  Matrix<T> VL(A.queue(), left ? n : 0, left ? n : 0), VR(A.queue(), right ? n : 0, right ? n : 0);
  const auto values = with_eigenvalues<T>(n, [&](auto... arrays) {
    solver.run(pick<T>(magma_sgeev_gpu, magma_dgeev_gpu, magma_cgeev_gpu, magma_zgeev_gpu),
               left ? Job::vectors : Job::values, right ? Job::vectors : Job::values, n,
               TEPHRA_MATRIX(A), arrays..., TEPHRA_MATRIX(VL), TEPHRA_MATRIX(VR), solver.queue());
  });
  const auto deliver = [&](const Matrix<T>& found, const MatrixView<C>* place) {
    if (!place) return;
    if constexpr (is_complex<T>) {
      lacpy(found, *place);
    } else {
      place->from_host(unpack_pairs(found.to_host(), values));
    }
  };
  deliver(VL, left);
  deliver(VR, right);
  return values;
}

template <class T>
std::vector<Real<T>> gesdd(const Solver& solver, magma_vec_t job, const Region& A, const Region& U,
                           const Region& VT) {
  auto values = host_array<Real<T>>(std::min(A.rows(), A.cols()));
  solver.run(pick<T>(magma_sgesdd_gpu, magma_dgesdd_gpu, magma_cgesdd_gpu, magma_zgesdd_gpu), job,
             A.rows(), A.cols(), TEPHRA_MATRIX(A), values.data(), TEPHRA_MATRIX(U),
             TEPHRA_MATRIX(VT), solver.queue());
  return values;
}

template <class T>
std::vector<Real<T>> gesvdr(const Solver& solver, magma_vec_t job, const Region& A, Index rank,
                            const Region& U, const Region& VT, const Sampling& sampling) {
  auto values = host_array<Real<T>>(std::clamp<Index>(rank, 0, A.cols()));
  solver.run(pick<T>(magma_sgesvdr_gpu, magma_dgesvdr_gpu, magma_cgesvdr_gpu, magma_zgesvdr_gpu),
             job, job, A.rows(), A.cols(), rank, sampling.oversampling, sampling.iterations,
             sampling.seed, TEPHRA_MATRIX(A), values.data(), TEPHRA_MATRIX(U), TEPHRA_MATRIX(VT),
             solver.queue());
  return values;
}

}  // namespace detail

/** The eigenvalues, ascending, of a Hermitian matrix. Its eigenvectors replace it, or it is
 * destroyed. */
template <class T>
std::vector<Real<T>> heevd(Job job, Uplo uplo, MatrixView<T> A) {
  return detail::heevdx<T>("heevd", job, uplo, A, {});
}

/** heevd for `count` eigenvalues, from number `first` on, counted from 0. Their vectors take A's
 * first columns. */
template <class T>
std::vector<Real<T>> heevd_by_index(Job job, Uplo uplo, MatrixView<T> A, Index first, Index count) {
  const auto wanted = detail::by_index<T>("heevd_by_index", A, first, count);
  if (count == 0) return {};
  return detail::heevdx<T>("heevd_by_index", job, uplo, A, wanted);
}

/** The same for the eigenvalues in (low, high]. */
template <class T>
std::vector<Real<T>> heevd_by_value(Job job, Uplo uplo, MatrixView<T> A, Real<T> low,
                                    Real<T> high) {
  return detail::heevdx<T>("heevd_by_value", job, uplo, A, {MagmaRangeV, low, high});
}

/** heevd for A x = lambda B x. The vectors have X^H B X = I, and potrf's factor replaces B. If B is
 * not positive definite, the NumericalError's code is n + i, for its leading minor of order i. */
template <class T>
std::vector<Real<T>> hegvd(Job job, Uplo uplo, MatrixView<T> A, MatrixView<T> B) {
  return detail::hegvdx<T>("hegvd", job, uplo, A, B, {});
}

/** hegvd for `count` eigenvalues, from number `first` on, counted from 0. Their vectors take A's
 * first columns. With a count of 0, nothing changes. */
template <class T>
std::vector<Real<T>> hegvd_by_index(Job job, Uplo uplo, MatrixView<T> A, MatrixView<T> B,
                                    Index first, Index count) {
  const auto wanted = detail::by_index<T>("hegvd_by_index", A, first, count);
  if (count == 0) return {};
  return detail::hegvdx<T>("hegvd_by_index", job, uplo, A, B, wanted);
}

/** The same for the eigenvalues in (low, high]. */
template <class T>
std::vector<Real<T>> hegvd_by_value(Job job, Uplo uplo, MatrixView<T> A, MatrixView<T> B,
                                    Real<T> low, Real<T> high) {
  return detail::hegvdx<T>("hegvd_by_value", job, uplo, A, B, {MagmaRangeV, low, high});
}

/** The eigenvalues of any square matrix, which does not change. */
template <class T>
std::vector<std::complex<Real<T>>> geev(const ConstMatrixView<T>& A) {
  return detail::geev<T, std::complex<Real<T>>>(A, nullptr, nullptr);
}

/** The same with the right eigenvectors, of norm 1, in the columns of a complex matrix. */
template <class T>
std::vector<std::complex<Real<T>>> geev(const ConstMatrixView<T>& A,
                                        MatrixView<std::complex<Real<T>>> right) {
  return detail::geev<T, std::complex<Real<T>>>(A, nullptr, &right);
}

/** The same with the left ones too. */
template <class T>
std::vector<std::complex<Real<T>>> geev(const ConstMatrixView<T>& A,
                                        MatrixView<std::complex<Real<T>>> left,
                                        MatrixView<std::complex<Real<T>>> right) {
  return detail::geev(A, &left, &right);
}

/** The k = min(m, n) singular values, descending, of an m x n matrix, which is destroyed. */
template <class T>
std::vector<Real<T>> gesdd(MatrixView<T> A) {
  const Matrix<T> none(A.queue(), 0, 0);
  return detail::gesdd<T>({"gesdd", A, detail::unconverged}, MagmaNoVec, A, none, none);
}

/** The same with A = U diag(values) VT. Either U is m x k and VT is k x n, or both are square. */
template <class T>
std::vector<Real<T>> gesdd(MatrixView<T> A, MatrixView<T> U, MatrixView<T> VT) {
  const detail::Solver solver("gesdd", A, detail::unconverged);
  const Index m = A.rows(), n = A.cols(), k = std::min(m, n);
  const bool is_full = U.cols() > k || VT.rows() > k;
  solver.matrix("U", U, m, is_full ? m : k);
  solver.matrix("VT", VT, is_full ? n : k, n);
  return detail::gesdd<T>(solver, is_full ? MagmaAllVec : MagmaSomeVec, A, U, VT);
}

/** The `rank` largest singular values, approximately, from a random sample of A's range. */
template <class T>
std::vector<Real<T>> gesvdr(const ConstMatrixView<T>& A, Index rank,
                            const Sampling& sampling = {}) {
  const Matrix<T> none(A.queue(), 0, 0);
  return detail::gesvdr<T>({"gesvdr", A, detail::unconverged}, MagmaNoVec, A, rank, none, none,
                           sampling);
}

/** The same with their vectors, so that A is about U diag(values) VT. The rank is the number of U's
 * columns and of VT's rows. */
template <class T>
std::vector<Real<T>> gesvdr(const ConstMatrixView<T>& A, MatrixView<T> U, MatrixView<T> VT,
                            const Sampling& sampling = {}) {
  const detail::Solver solver("gesvdr", A, detail::unconverged);
  solver.matrix("U", U, A.rows(), U.cols());
  solver.matrix("VT", VT, U.cols(), A.cols());
  return detail::gesvdr<T>(solver, MagmaSomeVec, A, U.cols(), U, VT, sampling);
}

}  // namespace v1
}  // namespace tephra

#endif
