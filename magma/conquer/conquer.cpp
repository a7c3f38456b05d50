#include "magma/conquer/conquer.hpp"

#include "magma/conquer/host.hpp"
#include "magma/conquer/spectrum.hpp"

namespace tephra {
namespace {

using conquer::Problem;

/// Runs `finish(spectrum, d, e)`, which returns what d becomes.
template <class R, class Finish>
Index solve(Queue& q, Problem problem, Vector<R> d, Vector<const R> e, conquer::Sides sides,
            Finish finish) {
  if (d.empty()) return 0;
  const std::vector<R> diagonal = download(q, d), beside = download(q, e({0, d.size - 1}));
  if (!conquer::all_finite(diagonal) || !conquer::all_finite(beside)) return 1;
  const conquer::Spectrum<R> spectrum(q, problem, diagonal, beside, sides);
  hand_over(q, finish(spectrum, diagonal, beside), d);
  return 0;
}

/// A complex column arrives in its own first half, and is widened from the end.
template <Scalar T>
void download_real(Queue& q, Matrix<const Real<T>> A, HostMatrix<T> host) {
  const HostMatrix<Real<T>> reals{reinterpret_cast<Real<T>*>(host.data), host.rows, host.cols,
                                  host.ld * (is_complex<T> ? 2 : 1)};
  download<Real<T>>(q, A, reals);
  if constexpr (is_complex<T>) {
    for (Index j = 0; j < host.cols; ++j) {
      for (Index i = host.rows - 1; i >= 0; --i) host.at(i, j) = reals.at(i, j);
    }
  }
}

}  // namespace

template <std::floating_point R>
Index stedc(Queue& q, Vector<R> d, Vector<const R> e, Matrix<R> Z, Index first) {
  const auto finish = [&](const auto& spectrum, const auto&, const auto&) {
    spectrum.form_vectors(first, {}, Z);
    return spectrum.values();
  };
  return solve(q, Problem::tridiagonal, d, e, {false, !Z.empty()}, finish);
}

template <std::floating_point R>
Index bdsdc(Queue& q, Uplo uplo, Vector<R> d, Vector<const R> e, Matrix<R> U, Matrix<R> VT,
            RelativeAccuracy accuracy) {
  if (uplo == Uplo::lower)
    return bdsdc<R>(q, Uplo::upper, d, e, transpose(VT), transpose(U), accuracy);
  if (U.empty() && VT.empty()) accuracy = RelativeAccuracy::values;
  if (d.size <= small_order) accuracy = RelativeAccuracy::vectors;
  const auto finish = [&](const auto& spectrum, const auto& diagonal, const auto& beside) {
    std::vector<R> values = spectrum.values();
    std::ranges::reverse(values);
    if (accuracy == RelativeAccuracy::vectors && conquer::count_tiny(values) > 0) {
      conquer::graded_vectors(q, diagonal, beside, U, VT);
    } else {
      spectrum.form_vectors(0, reverse_cols(U), reverse_cols(transpose(VT)));
    }
    if (accuracy != RelativeAccuracy::none) conquer::refine_tiny(diagonal, beside, values);
    return values;
  };
  return solve(q, Problem::bidiagonal, d, e, {!U.empty(), !VT.empty()}, finish);
}

template <Scalar T>
Index host::stedx(Queue& q, EigenSelection<Real<T>> selection, std::span<Real<T>> d,
                  std::span<const Real<T>> e, HostMatrix<T> Z, Matrix<Real<T>> room) {
  using R = Real<T>;
  const DeviceMatrix<R> diagonal(q, d), beside(q, e);
  Range wanted = selection.indices.value_or(room.all_cols());
  if (selection.interval) {
    const DeviceMatrix<R> values(q, d);
    if (const Index info = stedc<R>(q, values.vector(), beside.vector())) return info;
    wanted = selection.among(download(q, values.vector()));
  }
  const Matrix<R> vectors = room.col_block(wanted);
  if (const Index info = stedc<R>(q, diagonal.vector(), beside.vector(), vectors, wanted.begin))
    return info;
  download_real<T>(q, vectors, Z.col_block(wanted));
  diagonal.copy_to(d);
  return 0;
}

template <std::floating_point R>
Index host::bdsdc(Queue& q, Uplo uplo, std::span<R> d, std::span<const R> e, HostMatrix<R> U,
                  HostMatrix<R> VT) {
  const DeviceMatrix<R> diagonal(q, d), beside(q, e);
  const DeviceMatrix<R> left(q, U.rows, U.cols), right(q, VT.rows, VT.cols);
  const Index info =
      tephra::bdsdc<R>(q, uplo, diagonal.vector(), beside.vector(), left.matrix(), right.matrix());
  if (info != 0) return info;
  left.copy_to(U);
  right.copy_to(VT);
  diagonal.copy_to(d);
  return 0;
}

#define INSTANTIATE_REAL(R)                                                                    \
  template Index stedc<R>(Queue&, Vector<R>, Vector<const R>, Matrix<R>, Index);               \
  template Index bdsdc<R>(Queue&, Uplo, Vector<R>, Vector<const R>, Matrix<R>, Matrix<R>,      \
                          RelativeAccuracy);                                                   \
  template Index host::bdsdc<R>(Queue&, Uplo, std::span<R>, std::span<const R>, HostMatrix<R>, \
                                HostMatrix<R>);
INSTANTIATE_REAL(float)
INSTANTIATE_REAL(double)

#define INSTANTIATE(T)                                                               \
  template Index host::stedx<T>(Queue&, EigenSelection<Real<T>>, std::span<Real<T>>, \
                                std::span<const Real<T>>, HostMatrix<T>, Matrix<Real<T>>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
