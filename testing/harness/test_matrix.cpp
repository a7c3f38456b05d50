#include "testing/harness/test_matrix.hpp"

#include <cfloat>
#include <cmath>
#include <stdexcept>

#include "testing/harness/argument.hpp"

namespace testing {
namespace {

/// Value i of `count`. They fall from 1 to 1 / condition.
double spectrum_value(MatrixKind kind, Index i, Index count, double condition) {
  const double place = static_cast<double>(i) / static_cast<double>(std::max<Index>(1, count - 1));
  switch (kind) {
    case MatrixKind::arithmetic:
      return 1 - place * (1 - 1 / condition);
    case MatrixKind::repeated:
      return i == 0 ? 1 : 1 / condition;
    case MatrixKind::clustered:
      return i + 1 == count && i > 0 ? 1 / condition : 1 - place / (condition * condition);
    case MatrixKind::low_rank:
      return 2 * i < count ? 1 - place : 0;
    case MatrixKind::geometric:
      return std::pow(condition, -place);
    default:
      return 1 - place / 2;
  }
}

/// U diag(values) V^H for random unitary U and V, with V tied to U as the shape says.
Dense latms(Shape shape, Type type, Index rows, Index cols, std::vector<double> values,
            std::uint64_t seed) {
  const auto pointer = [](auto* data) { return Argument::host_pointer(data); };
  std::vector<magma_int_t> state{7, static_cast<magma_int_t>(seed >> 40 & 4095),
                                 static_cast<magma_int_t>(seed & 4095), 1};
  char uniform = 'S', symmetry = static_cast<char>(shape), unpacked = 'N';
  Dense A(rows, cols);
  std::vector<double> reals(is_complex(type) ? 0 : A.values.size());
  std::vector<Value> work(static_cast<size_t>(3 * std::max(rows, cols)));
  const Argument one_letter = Argument::string_length(1);
  const Value info = call_fortran(
      is_complex(type) ? "zlatms" : "dlatms", Type::z,
      {rows, cols, pointer(&uniform), pointer(state.data()), pointer(&symmetry),
       pointer(values.data()), Index{0}, Value(1), Value(1), rows - 1, cols - 1, pointer(&unpacked),
       is_complex(type) ? pointer(A.values.data()) : pointer(reals.data()), rows,
       pointer(work.data()), Argument::info(), one_letter, one_letter, one_letter},
      0, Returns::nothing);
  if (info != 0.0) throw std::runtime_error("tmglib's latms failed");
  std::copy(reals.begin(), reals.end(), A.values.begin());
  return A;
}

}  // namespace

Dense test_matrix(MatrixKind kind, Shape shape, Type type, Index rows, Index cols, double condition,
                  std::uint64_t seed) {
  const Index count = std::min(rows, cols);
  if (count == 0) return {rows, cols};
  if (condition == 0) condition = std::sqrt(0.1 / epsilon(type));
  std::vector<double> values;
  for (Index i = 0; i < count; ++i) {
    const bool is_negative = (shape == Shape::hermitian || shape == Shape::symmetric) && i % 3 == 1;
    values.push_back((is_negative ? -1 : 1) * spectrum_value(kind, i, count, condition));
  }
  const Dense A = latms(shape, type, rows, cols, values, seed);

  // As in LAPACK's own tests, this leaves room for one loss of all digits.
  const double small = (is_double(type) ? DBL_MIN : FLT_MIN) / epsilon(type) / 4;
  const auto grade = [&](Index i, Index size) {
    return std::pow(condition, -0.5 * static_cast<double>(i) / static_cast<double>(size));
  };
  return {rows, cols, [&](Index i, Index j) -> Value {
            switch (kind) {
              case MatrixKind::graded:
                return A(i, j) * grade(i, rows) * grade(j, cols);
              case MatrixKind::singular:
                return i == count / 2 || j == count / 2 ? 0 : A(i, j);
              case MatrixKind::huge:
                return A(i, j) / small;
              case MatrixKind::tiny:
                return A(i, j) * small;
              default:
                return A(i, j);
            }
          }};
}

}  // namespace testing
