#include "magma/auxiliary/elementwise.hpp"

#include <cmath>
#include <limits>

namespace tephra {
namespace {

using kernels::Operation;

/// Factors whose product is to / from, none of which overflows or underflows on the way.
template <class R>
std::vector<R> safe_factors(R from, R to) {
  constexpr R small = std::numeric_limits<R>::min(), large = 1 / small;
  if (std::isinf(from)) return {to / from};
  if (to == 0 || std::isinf(to)) return {from < 0 ? -to : to};
  std::vector<R> factors;
  for (; std::abs(from * small) > std::abs(to); from *= small) factors.push_back(small);
  for (; std::abs(to / large) > std::abs(from); to /= large) factors.push_back(large);
  if (to != from) factors.push_back(to / from);
  return factors;
}

}  // namespace

template <Scalar Source, Scalar T>
void lacpy(Queue& q, Diagonals band, Matrix<const Source> A, Matrix<T> B, Vector<cl_int> overflow) {
  if constexpr (std::is_same_v<Source, T>) {
    if (kernels::lies_by_rows(A) != kernels::lies_by_rows(B) && !kernels::has_few_lines(B))
      return kernels::transposing_copy<T>(q, band, A, B);
  }
  kernels::elementwise<Source, T>(
      q, {.operation = Operation::copy, .band = band, .overflow = overflow}, A, B);
}

template <Scalar Source, Scalar T>
void geadd(Queue& q, T alpha, Matrix<const Source> A, Matrix<T> B) {
  if (alpha == T{0}) return;
  kernels::elementwise<Source, T>(q, {.operation = Operation::add, .alpha = alpha}, A, B);
}

template <Scalar T>
void laset(Queue& q, Diagonals band, T off_diagonal, T diagonal, Matrix<T> A) {
  kernels::elementwise<T, T>(q, {Operation::fill, band, off_diagonal, diagonal}, A, A);
}

template <Scalar T>
void lascl(Queue& q, Diagonals band, Real<T> from, Real<T> to, Matrix<T> A) {
  for (const Real<T> factor : safe_factors(from, to))
    kernels::elementwise<T, T>(q, {Operation::scale, band, factor}, A, A);
}

template <Scalar T>
void symmetrize(Queue& q, Mirrored<T> A) {
  lacpy<T>(q, strict_triangle(flip(A.uplo)), mirror(A.symmetry, A.stored), A.stored);
}

template <Scalar T>
void transpose_in_place(Queue& q, Matrix<T> A) {
  kernels::transposing_exchange<T>(q, strict_triangle(Uplo::lower), transpose(A), A);
}

#define INSTANTIATE_PAIR(Source, T)                                                  \
  template void lacpy<Source, T>(Queue&, Diagonals, Matrix<const Source>, Matrix<T>, \
                                 Vector<cl_int>);                                    \
  template void geadd<Source, T>(Queue&, T, Matrix<const Source>, Matrix<T>);
FOR_EACH_CONVERSION(INSTANTIATE_PAIR)

#define INSTANTIATE(T)                                                    \
  INSTANTIATE_PAIR(T, T)                                                  \
  template void laset<T>(Queue&, Diagonals, T, T, Matrix<T>);             \
  template void lascl<T>(Queue&, Diagonals, Real<T>, Real<T>, Matrix<T>); \
  template void symmetrize<T>(Queue&, Mirrored<T>);                       \
  template void transpose_in_place<T>(Queue&, Matrix<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
