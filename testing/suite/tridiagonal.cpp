// Tridiagonal and bidiagonal matrices that are hard for deflation or for the secular equation.
#include "testing/testers/tridiagonal.hpp"

#include <cfloat>
#include <cmath>

#include "testing/suite/suite.hpp"

namespace testing {
namespace {

/// Gives d[i] and e[i].
using Formula = std::function<std::pair<double, double>(Index i)>;

std::vector<Routine> routines(const std::vector<std::string>& stems) {
  std::vector<Routine> usable;
  for (const std::string& stem : stems) {
    const Routine& routine = find_tester("testing_" + stem).routine;
    if (!is_double(routine.type) || session().has_fp64()) usable.push_back(routine);
  }
  return usable;
}

std::vector<Routine> real_routines() { return routines({"sstedx", "dstedx", "sbdsdc", "dbdsdc"}); }

bool is_svd(const Routine& routine) { return routine.name.ends_with("bdsdc"); }

/// Checks all the results, and returns the values. Without a job, it asks for all the vectors.
std::vector<Value> solve(const Routine& routine, Index n, const Formula& formula,
                         const std::string& job = "") {
  TwoDiagonals given;
  for (Index i = 0; i < n; ++i) {
    given.d.push_back(formula(i).first);
    given.e.push_back(formula(i).second);
  }
  Parameters parameters;
  parameters.set_size(n);
  parameters.job = !job.empty() ? job : is_svd(routine) ? "I" : "A";
  Case c(parameters, routine, queue());
  const Dense values = is_svd(routine) ? run_bdsdc(c, given) : run_stedx(c, given);
  INFO(routine.name << " n=" << n << ": " << c.outcome.problem << "; error " << c.outcome.error);
  CHECK(c.outcome.ok());
  return values.values;
}

/// Scaled by `d_size` and `e_size`.
std::pair<double, double> noise(Index i, double d_size = 1, double e_size = 1) {
  const Value x = random_value(static_cast<std::uint64_t>(i));
  return {x.real() * d_size, x.imag() * e_size};
}

double wilkinson(Index i, Index order) { return std::fabs(i % order - (order - 1) / 2); }

std::vector<std::pair<const char*, Formula>> hard_matrices(Type type, Index n) {
  const double eps = epsilon(type), least = is_double(type) ? DBL_MIN : FLT_MIN,
               most = is_double(type) ? DBL_MAX : FLT_MAX;
  const auto grade = [=](Index i) {
    return std::pow(eps, 2 * static_cast<double>(i) / static_cast<double>(n));
  };
  const auto anywhere = [=](double x) {
    return std::copysign(std::pow(least, 1.9 * std::abs(x) - 0.95), x);
  };
  return {
      {"no deflation",
       [](Index) {
         return std::pair{2.0, -1.0};
       }},
      {"zero diagonal",
       [](Index) {
         return std::pair{0.0, 1.0};
       }},
      {"Wilkinson",
       [=](Index i) {
         return std::pair{wilkinson(i, n), 1.0};
       }},
      {"glued Wilkinson",
       [=](Index i) {
         return std::pair{wilkinson(i, 11), i % 11 == 10 ? std::sqrt(eps) : 1};
       }},
      {"barely glued",
       [=](Index i) {
         return std::pair{wilkinson(i, 7), i % 7 == 6 ? 100 * eps : 1};
       }},
      {"one cluster",
       [=](Index) {
         return std::pair{1.0, 20 * eps};
       }},
      {"three clusters",
       [=](Index i) {
         return std::pair{static_cast<double>(i % 3), noise(i).second * std::sqrt(eps)};
       }},
      {"graded down", [=](Index i) { return noise(i, grade(i), grade(i)); }},
      {"graded up", [=](Index i) { return noise(i, grade(n - i), grade(n - i)); }},
      {"zeros in both", [](Index i) { return noise(i, i % 3 == 1 ? 0 : 1, i % 5 == 3 ? 0 : 1); }},
      {"small diagonal", [=](Index i) { return noise(i, 4 * eps, i % 2 == 0 ? 1 : 4 * eps); }},
      {"near overflow", [=](Index i) { return noise(i, most / 4, most / 4); }},
      {"near underflow", [=](Index i) { return noise(i, least * 4, least * 4); }},
      {"all exponents",
       [=](Index i) {
         return std::pair{anywhere(noise(i).first), anywhere(noise(i).second)};
       }},
  };
}

TEST_CASE("divide and conquer solves hard matrices", "[tridiagonal]") {
  for (const Routine& routine : real_routines()) {
    for (const Index n : {2, 7, 21, 99, 141}) {
      for (const auto& [name, formula] : hard_matrices(routine.type, n)) {
        INFO(name);
        solve(routine, n, formula);
      }
    }
  }
}

TEST_CASE("a zero or diagonal matrix has exact values", "[tridiagonal]") {
  for (const Routine& routine : real_routines()) {
    CHECK(solve(routine, 16, [](Index) { return std::pair{0.0, 0.0}; }) == std::vector<Value>(16));
    const std::vector<double> d{3, -5, 0, 3, -1};
    const auto diagonal = [&](Index i) { return std::pair{d.at(static_cast<size_t>(i)), 0.0}; };
    CHECK(solve(routine, 5, diagonal) == (is_svd(routine) ? std::vector<Value>{5, 3, 3, 1, 0}
                                                          : std::vector<Value>{-5, -1, 0, 3, 3}));
  }
}

TEST_CASE("a small block beyond an exact split keeps its accuracy", "[tridiagonal]") {
  constexpr double small = 0x1p-70;
  for (const Routine& routine : real_routines()) {
    const auto alone = solve(routine, 11, [](Index) { return std::pair{3.0, 1.0}; });
    const auto joined = solve(routine, 21, [=](Index i) {
      return i < 10 ? std::pair{3.0, i < 9 ? 1.0 : 0.0} : std::pair{3 * small, small};
    });
    for (size_t i = 0; i < alone.size(); ++i) {
      const Value value = joined.at(is_svd(routine) ? 10 + i : i);
      CHECK(std::abs(value / small - alone[i]) < 100 * epsilon(routine.type));
    }
  }
}

TEST_CASE("tiny singular values are accurate beside their own size", "[tridiagonal]") {
  for (const Routine& routine : routines({"sbdsdc", "dbdsdc"})) {
    // With ones on the diagonal, the values' product is 1. One value is tiny: about 1e-4, which
    // bisection finds, or about 1e-28, which takes dqds.
    for (const double beside : {1.05, 1.5}) {
      constexpr Index n = 160;
      double product = 1;
      for (const Value value : solve(routine, n, [=](Index) { return std::pair{1.0, beside}; }))
        product *= value.real();
      INFO(routine.name << ' ' << beside);
      CHECK(std::abs(product - 1) < 2 * n * epsilon(routine.type));
    }
  }
}

TEST_CASE("the values do not depend on which vectors are wanted", "[tridiagonal]") {
  const auto glued = [](Index i) { return std::pair{wilkinson(i, 11), i % 11 == 10 ? 1e-4 : 1}; };
  for (const Routine& routine : real_routines()) {
    const auto values = solve(routine, 77, glued);
    CHECK(solve(routine, 77, glued, is_svd(routine) ? "N" : "I") == values);
    if (!is_svd(routine)) CHECK(solve(routine, 77, glued, "V") == values);
  }
}

TEST_CASE("divide and conquer refuses a NaN or an Inf", "[tridiagonal]") {
  for (const Routine& routine :
       routines({"sstedx", "dstedx", "cstedx", "zstedx", "sbdsdc", "dbdsdc"})) {
    for (const double bad : {double{NAN}, HUGE_VAL}) {
      solve(routine, 1, [=](Index) { return std::pair{bad, 0.0}; });
      solve(routine, 9, [=](Index i) { return std::pair{i == 8 ? -bad : 1, 1.0}; });
      solve(
          routine, 9,
          [=](Index i) {
            return std::pair{1.0, i == 7 ? bad : 1};
          },
          is_svd(routine) ? "N" : "V");
    }
  }
}

/// What magma_sstedx or magma_cstedx answers to a query.
struct StedxQuery {
  template <class Function>
  StedxQuery(Function stedx, magma_range_t range, magma_int_t n, float vu, magma_int_t il,
             magma_int_t iu) {
    stedx(range, n, 0, vu, il, iu, nullptr, nullptr, nullptr, n, &reals, -1, &integers, -1, nullptr,
          queue(), &info);
  }

  float reals = 0;
  magma_int_t integers = 0, info = 0;
};

TEST_CASE("stedx rounds its workspace query up", "[tridiagonal]") {
  const StedxQuery real(magma_sstedx, MagmaRangeAll, 4096, 0, 0, 0);
  CHECK(real.reals == 16793602);  // 1 + 4 n + n^2 is odd, and no float
  CHECK(real.integers == 20483);
  CHECK(StedxQuery(magma_cstedx, MagmaRangeAll, 10, 0, 0, 0).reals == 241);
  CHECK(StedxQuery(magma_cstedx, MagmaRangeAll, 1, 0, 0, 0).reals == 1);
}

TEST_CASE("stedx refuses a bad range", "[tridiagonal]") {
  const ErrorLog log;
  CHECK(StedxQuery(magma_sstedx, MagmaRangeV, 5, 0, 1, 5).info == -4);
  CHECK(StedxQuery(magma_sstedx, MagmaRangeI, 5, 1, 0, 5).info == -5);
  CHECK(StedxQuery(magma_sstedx, MagmaRangeI, 5, 1, 3, 2).info == -6);
  CHECK(StedxQuery(magma_sstedx, MagmaRangeI, 5, 1, 3, 6).info == -6);
  CHECK(magma_get_last_error() == -6);
}

}  // namespace
}  // namespace testing
