// QR of matrices at the ends of the range, of degenerate ones, and of those too large for a sweep.
#include <array>
#include <cmath>
#include <limits>

#include "testing/suite/hard_matrices.hpp"
#include "testing/testers/householder.hpp"

namespace testing {
namespace {

using Formula = std::function<Value(Index, Index, Value)>;

/// geqrf2_gpu or geqp3 on the matrix that `formula(i, j, a random value)` gives.
class Factored : public Case {
 public:
  Factored(const Routine& tested, Index rows, Index cols, const Formula& formula)
      : Case({}, tested, testing::queue()),
        A(matrix(Use::updated, rows, cols).transform(formula)),
        tau(host_array(type, Use::written, std::min(rows, cols))) {
    Arguments arguments{rows, cols, A, tau, Argument::info()};
    if (is("geqp3")) {
      Operand& jpvt = host_array(Type::integer, Use::updated, cols);
      jpvt.transform([](Index, Index, Value) { return 0; });
      arguments = with_work(*this, {rows, cols, A.in_host_memory(), jpvt, tau});
    }
    require(on_device(arguments) == 0.0, "info is not 0");
    check_guards();
  }

  /// A - Q R. Each reflector must be unitary.
  Dense residual() {
    const Dense V = triangle(result(A), MagmaLower, MagmaUnit);
    Dense product = triangle(result(A), MagmaUpper);
    for (Index i = tau.members.front().rows - 1; i >= 0; --i) {
      const Dense v = V.block(0, i, V.rows, 1);
      const Value t = tau.result(i);
      long double squares = 0;  // the roundings of many equal terms would add up
      for (const Value x : v.values) squares += std::norm(x);
      compare(std::norm(t) * static_cast<double>(squares), 2 * t.real(), 4);
      product = product - v * (Dense(1, 1, [=](Index, Index) { return t; }) * adjoint(v) * product);
    }
    return initial(A) - product;
  }

  void check_column_by_column() {
    const Dense errors = residual(), original = initial(A);
    const Index rows = errors.rows;
    for (Index j = 0; j < errors.cols; ++j) {
      check_residual(errors.block(0, j, rows, 1), std::sqrt(static_cast<double>(rows)) *
                                                      one_norm(original.block(0, j, rows, 1)));
    }
  }

  void check_row_by_row() {
    const Dense errors = adjoint(residual()), original = adjoint(initial(A));
    for (Index i = 0; i < errors.cols; ++i) {
      check_residual(errors.block(0, i, errors.rows, 1),
                     one_norm(original.block(0, i, errors.rows, 1)));
    }
  }

  void report() const {
    INFO(routine.name << ": " << outcome.problem << "; error " << outcome.error);
    CHECK(outcome.ok());
  }

  Operand &A, &tau;
};

int largest_exponent(const Tester& tester) { return is_double(tester.routine.type) ? 1023 : 127; }

TEST_CASE("QR of (3, 4) is exact from subnormal to huge", "[qr]") {
  for (const Tester* tester : testers_of(GENERATE("geqrf2_gpu", "geqp3"))) {
    const int most = largest_exponent(*tester);
    for (const int exponent : {0, most - 3, -most - 10}) {
      const double unit = std::ldexp(1, exponent);
      Factored c(tester->routine, 2, 1,
                 [=](Index i, Index, Value) { return (i == 0 ? 3 : 4) * unit; });
      c.compare(c.A.result(0), -5 * unit, 0);
      c.compare(c.A.result(1), 0.5, 0);
      c.compare(c.tau.result(0), 1.6, 0.1);
      c.report();
    }
  }
}

TEST_CASE("geqrf leaves a triangle with a real diagonal as it is, with tau = 0", "[qr]") {
  for (const Tester* tester : testers_of("geqrf2_gpu")) {
    for (const double size : {1.0, 0.0}) {
      Factored c(tester->routine, 90, 70, [=](Index i, Index j, Value x) {
        return size * (i > j ? 0 : i == j ? x.real() : x);
      });
      c.check_residual(result(c.A) - initial(c.A), 0);
      c.check_residual(result(c.tau), 0);
      c.report();
    }
  }
}

TEST_CASE("geqrf is accurate in each column, however the sizes of columns and rows differ",
          "[qr]") {
  for (const Tester* tester : testers_of("geqrf2_gpu")) {
    const int most = largest_exponent(*tester) - 30;
    Factored columns(tester->routine, 530, 20, [=](Index, Index j, Value x) {
      return x * std::ldexp(1, static_cast<int>(j % 3 - 1) * most);
    });
    columns.check_column_by_column();
    columns.report();

    // What remains of each column passes through the sizes whose squares underflow.
    Factored rows(tester->routine, 50, 40, [=](Index i, Index, Value x) {
      return x * std::ldexp(1, most - static_cast<int>(i) * most / 25);
    });
    rows.check_column_by_column();
    rows.report();
  }
}

TEST_CASE("QR is accurate in each row of a graded matrix", "[qr]") {
  for (const Tester* tester : testers_of(GENERATE("geqrf2_gpu", "geqp3"))) {
    const int most = largest_exponent(*tester) - 10;
    for (const int first : {most, 0}) {
      for (const Index rows : {20, 530}) {
        // The rows fall from 2^first by 2^most. The diagonal spares geqp3 any interchange.
        Factored c(tester->routine, rows, 20, [=](Index i, Index j, Value x) {
          const int fall = static_cast<int>(std::min<Index>(i, 20)) * most / 20;
          return (i == j ? 8.0 + x : x) * std::ldexp(1, first - fall);
        });
        c.check_row_by_row();
        c.report();
      }
    }
  }
}

/// Two columns that are zeros but for their first, middle and last rows.
Formula spread(Index rows, const std::array<std::array<double, 2>, 3>& given) {
  return [=](Index i, Index j, Value) {
    const Index step = (rows - 1) / 2;
    return i % step == 0 ? given.at(static_cast<size_t>(i / step)).at(static_cast<size_t>(j)) : 0;
  };
}

TEST_CASE("QR keeps tiny elements beside huge ones, and the huge ones finite", "[qr]") {
  const Index rows = GENERATE(3, 1101);
  for (const Tester* tester : testers_of(GENERATE("geqrf2_gpu", "geqp3"))) {
    const bool is_wide = is_double(tester->routine.type);
    const double M = is_wide ? 1e308 : 2e38, t = is_wide ? 1e-295 : 1e-33;
    Factored huge(tester->routine, rows, 2, spread(rows, {{{M, M}, {0, 0}, {M / 2, M / 4}}}));
    huge.compare(std::abs(huge.A.result(0, 1)) / M, 1.125 / std::sqrt(1.25), 1);
    huge.report();

    for (const double top : {1.0, M}) {
      Factored c(tester->routine, rows, 2, spread(rows, {{{top, top}, {0, 3 * t}, {0, 4 * t}}}));
      c.compare(std::abs(c.A.result(1, 1)) / t, 5, 5);
      c.report();
    }
  }
}

/// One row of [A b].
using Equation = std::array<double, 3>;

/// Spreads the equations, but for the first, over so many rows. The other rows are zeros.
void check_gels(const Tester& tester, Index rows, const std::vector<Equation>& equations,
                std::array<double, 2> solution) {
  const Index step = (rows - 1) / (std::ssize(equations) - 1);
  const auto columns_from = [&](Index first) {
    return [&, first](Index i, Index j, Value) {
      const auto row = static_cast<size_t>(i / step), column = static_cast<size_t>(first + j);
      return i % step == 0 && row < equations.size() ? equations[row][column] : 0;
    };
  };
  Case c({}, tester.routine, queue());
  Operand& A = c.matrix(Use::updated, rows, 2).in_host_memory().transform(columns_from(0));
  Operand& b = c.matrix(Use::updated, rows, 1).in_host_memory().transform(columns_from(2));
  Operand& work = c.host_work(c.type, 1);
  CHECK(c.on_device({MagmaNoTrans, rows, Index{2}, Index{1}, A, b, work, Argument::length(work),
                     Argument::info()}) == 0.0);
  c.compare(b.result(0), solution[0], 4);
  c.compare(b.result(1), solution[1], 4);
  INFO(tester.routine.name << ", " << rows << " rows: " << b.result(0) << b.result(1));
  CHECK(c.outcome.ok());
}

TEST_CASE("gels solves problems whose rows have very different weights", "[qr]") {
  for (const Tester* tester : testers_of("gels")) {
    const bool is_wide = is_double(tester->routine.type);
    const double t = is_wide ? 1e-295 : 1e-33, w = is_wide ? 1e300 : 1e34;
    // The last has so many groups that their sums need a relay.
    for (const Index more : {0, 1100, 9000}) {
      check_gels(*tester, 3 + more, {{1, 1, 1}, {0, 3 * t, 0}, {0, 4 * t, 25 * t}}, {-3, 4});
      check_gels(*tester, 3 + more, {{1, 1, 3}, {0, 0, 0}, {0, t, 2 * t}}, {1, 2});
      check_gels(*tester, 4 + more, {{w, w, w}, {1, 2, 2}, {1, 3, 2}, {1, 4, 7}}, {-0.5, 1.5});
    }
  }
}

TEST_CASE("geqrf_batched keeps a tiny remainder in some members", "[qr]") {
  for (const Tester* tester : testers_of("geqrf_batched_strided")) {
    for (const Index rows : {3, 530}) {
      const std::array<double, 3> units{1, is_double(tester->routine.type) ? 1e-295 : 1e-33, 2};
      Parameters p;
      p.batch = 3;
      Case c(p, tester->routine, queue());
      size_t started = 0;
      Operand& A = c.matrix(Use::updated, rows, 2).transform([&](Index i, Index j, Value) {
        if (i + j == 0) ++started;
        return i == 0 ? 1 : j == 1 && i == rows - 1 ? units.at(started - 1) : 0;
      });
      c.on_device({rows, Index{2}, A, c.arrays(c.type, Use::written, 2),
                   c.array(Type::integer, Use::written, p.batch), Argument::batch_count()});
      for (size_t member = 0; member < units.size(); ++member)
        c.compare(std::abs(result(A, member)(1, 1)) / units[member], 1, 1);
      INFO(tester->routine.name << ": " << c.outcome.problem);
      CHECK(c.outcome.ok());
    }
  }
}

TEST_CASE("geqrf's reflectors stay unitary when only rounding errors remain", "[qr]") {
  for (const Tester* tester : testers_of("geqrf2_gpu")) {
    Factored c(tester->routine, 75, 70, [](Index, Index, Value) { return Value(1, 1); });
    c.check_column_by_column();
    c.report();
  }
}

TEST_CASE("geqrf passes on NaN and Inf, and keeps them out of earlier columns", "[qr]") {
  using Limits = std::numeric_limits<double>;
  for (const Tester* tester : testers_of("geqrf2_gpu")) {
    for (const double poison : {Limits::quiet_NaN(), Limits::infinity()}) {
      const Factored clean(tester->routine, 530, 20, [](Index, Index, Value x) { return x; });
      Factored c(tester->routine, 530, 20,
                 [=](Index i, Index j, Value x) { return i == 525 && j == 3 ? poison : x; });
      c.check_residual((result(c.A) - result(clean.A)).block(0, 0, 530, 3),
                       one_norm(result(clean.A).block(0, 0, 530, 3)));
      c.require(!std::isfinite(c.A.result(3, 3).real()), "R hides the poison");
      c.report();
    }
  }
}

TEMPLATE_TEST_CASE_SIG("geqrf is right with every leaf, and with an update that outlasts a panel",
                       "[qr]", ((char precision), precision), 's', 'd', 'c', 'z') {
  std::vector<Size> sizes{{1100, 400}};
  if (!session().is_cpu())
    sizes.insert(sizes.end(),
                 {{3000, 2500}, {5000, 600}, {9000, 300}, {20000, 300}, {70000, 70}, {270000, 20}});
  const Tester& tester = tester_of(precision, "geqrf2_gpu");
  for (const Size size : sizes) check_tester(tester, {.m = size.m, .n = size.n});
}

TEST_CASE("geqrf_batched reaches the last of 65536 members", "[qr]") {
  for (const Tester* tester : testers_of("geqrf_batched_strided")) {
    Parameters p;
    p.set_size(2);
    p.batch = 65536;
    check_tester(*tester, p);
    if (session().is_cpu()) break;  // so many groups are slow there, and alike in all precisions
  }
}

}  // namespace
}  // namespace testing
