#include "magma/conquer/conquer.hpp"

#include "control/transfer.hpp"
#include "magma/conquer/spectrum.hpp"

namespace tephra {
namespace {

using conquer::Problem;

/// Runs `finish(spectrum)`, which returns what d becomes.
template <class R, class Finish>
Index solve(Queue& q, Problem problem, Vector<R> d, Vector<const R> e, Finish finish) {
  if (d.empty()) return 0;
  const std::vector<R> diagonal = download(q, d), beside = download(q, e({0, d.size - 1}));
  if (!conquer::all_finite(diagonal) || !conquer::all_finite(beside)) return 1;
  const conquer::Spectrum<R> spectrum(q, problem, diagonal, beside);
  hand_over(q, finish(spectrum), d);
  return 0;
}

template <class R>
Matrix<R> reverse_cols(Matrix<R> A) {
  return transpose(reverse_rows(transpose(A)));
}

}  // namespace

template <std::floating_point R>
Index stedc(Queue& q, Vector<R> d, Vector<const R> e, Matrix<R> Z, Index first) {
  return solve(q, Problem::tridiagonal, d, e, [&](const conquer::Spectrum<R>& spectrum) {
    spectrum.form_vectors(first, {}, Z);
    return spectrum.values();
  });
}

template <std::floating_point R>
Index bdsdc(Queue& q, Uplo uplo, Vector<R> d, Vector<const R> e, Matrix<R> U, Matrix<R> VT) {
  if (uplo == Uplo::lower) return bdsdc<R>(q, Uplo::upper, d, e, transpose(VT), transpose(U));
  return solve(q, Problem::bidiagonal, d, e, [&](const conquer::Spectrum<R>& spectrum) {
    spectrum.form_vectors(0, reverse_cols(U), reverse_cols(transpose(VT)));
    std::vector<R> values = spectrum.values();
    std::reverse(values.begin(), values.end());
    return values;
  });
}

#define INSTANTIATE(R)                                                           \
  template Index stedc<R>(Queue&, Vector<R>, Vector<const R>, Matrix<R>, Index); \
  template Index bdsdc<R>(Queue&, Uplo, Vector<R>, Vector<const R>, Matrix<R>, Matrix<R>);
INSTANTIATE(float)
INSTANTIATE(double)

}  // namespace tephra
