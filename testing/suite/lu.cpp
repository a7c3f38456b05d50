// LU on inputs with known results.
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cmath>

#include "testing/suite/suite.hpp"

namespace testing {
namespace {

struct Factored {
  Value info;
  std::vector<Value> pivots;
  Dense factors;
};

/// Calls `check(type, factor)` for each precision. `factor(m, n, formula)` runs getrf_gpu.
template <class Check>
void for_each_getrf(Check check) {
  for (const char precision : usable_precisions()) {
    const Routine& routine = tester_of(precision, "getrf_gpu").routine;
    INFO(routine.name);
    check(routine.type, [&](Index m, Index n, const Operand::Generator& formula) {
      Case c({.offset = 3, .padding = 1}, routine, queue());
      Operand& A = c.matrix(Use::updated, m, n).transform([&](Index i, Index j, Value) {
        return formula(i, j);
      });
      Operand& ipiv = c.host_array(Type::integer, Use::written, std::min(m, n));
      const Value info = c.on_device({m, n, A, ipiv, Argument::info()});
      c.check_guards();
      CHECK(c.outcome.ok());
      return Factored{info, result(ipiv).values, result(A)};
    });
  }
}

TEST_CASE("getrf takes pivots whose reciprocals overflow", "[lu]") {
  for_each_getrf([](Type type, auto factor) {
    const double a = is_double(type) ? 0x1p-1030 : 0x1p-135;
    const Factored lu = factor(2, 2, [=](Index i, Index j) { return i == j ? 0 : a; });
    CHECK(lu.info == 0.0);
    CHECK(lu.pivots == std::vector<Value>{2, 2});
    CHECK(lu.factors.values == std::vector<Value>{a, 0, 0, a});
  });
}

TEST_CASE("getrf of ones stops at none of its zero pivots", "[lu]") {
  for_each_getrf([](Type, auto factor) {
    const Factored lu = factor(600, 40, [](Index, Index) { return 1; });
    CHECK(lu.info == 2.0);
    CHECK(lu.pivots ==
          Dense(40, 1, [](Index i, Index) { return static_cast<double>(i + 1); }).values);
    CHECK(lu.factors.values ==
          Dense(600, 40, [](Index i, Index j) { return i == 0 || j == 0 ? 1 : 0; }).values);
  });
}

TEST_CASE("the first of equal pivots wins, by the sum of its parts", "[lu]") {
  for_each_getrf([](Type type, auto factor) {
    const Value largest = is_complex(type) ? Value(3, -3) : -6;
    const auto column = [=](Index i, Index) { return i == 300 || i == 1099 ? largest : 5; };
    CHECK(factor(1100, 1, column).pivots == std::vector<Value>{301});
  });
}

/// LAPACK's getf2 for a real matrix. Returns the pivots.
std::vector<Value> eliminate(Dense& A) {
  std::vector<Value> pivots;
  for (Index k = 0; k < A.cols; ++k) {
    Index best = k;
    for (Index i = k; i < A.rows; ++i) best = std::abs(A(i, k)) > std::abs(A(best, k)) ? i : best;
    pivots.emplace_back(static_cast<double>(best + 1));
    for (Index j = 0; j < A.cols; ++j) std::swap(A(k, j), A(best, j));
    for (Index i = k + 1; i < A.rows; ++i) {
      if (A(i, k) == 0.0) continue;
      A(i, k) /= A(k, k);
      for (Index j = k + 1; j < A.cols; ++j) A(i, j) -= A(i, k) * A(k, j);
    }
  }
  return pivots;
}

// Each row is a run of ones, so elimination meets only 0, 1 and -1, and every pivot is a tie.
TEST_CASE("getrf breaks every tie as LAPACK does", "[lu]") {
  constexpr Index n = 70;
  const auto runs = [](Index i, Index j) {
    const Index first = (i * i / 7 + 3 * i + 11) % n;
    return j >= first && j <= first + i % 5 ? 1 : 0;
  };
  for (const Index m : session().is_cpu()
                           ? std::vector<Index>{600}
                           : std::vector<Index>{300, 2000, 4000, 8000, 16000, 20000}) {
    Dense expected(m, n, runs);
    const std::vector<Value> pivots = eliminate(expected);
    for_each_getrf([&](Type, auto factor) {
      const Factored lu = factor(m, n, runs);
      CHECK(lu.pivots == pivots);
      CHECK(one_norm(lu.factors - expected) == 0);
    });
  }
}

TEST_CASE("NaN and Inf leave getrf's pivots in range", "[lu]") {
  for_each_getrf([](Type, auto factor) {
    for (const double special : {std::nan(""), HUGE_VAL}) {
      const Factored lu = factor(600, 40, [=](Index i, Index j) {
        return j == 3 && i % 7 == 5 ? special : random_value(static_cast<size_t>(i * 40 + j));
      });
      CHECK(lu.info == 0.0);
      for (size_t k = 0; k < lu.pivots.size(); ++k)
        CHECK((lu.pivots[k].real() > static_cast<double>(k) && lu.pivots[k].real() <= 600));
      CHECK(std::isnan(lu.factors(599, 39).real()));
    }
  });
}

TEST_CASE("getrf_nopiv reports its first zero pivot", "[lu]") {
  std::vector<float> A{1, 2, 3, 2, 4, 1, 0, 5, 7};
  std::array queues{queue(), queue()};
  magma_int_t info = 0;
  CHECK(magma_sgetrf_nopiv(3, 3, A.data(), 3, queues.data(), &info) == 2);
}

TEST_CASE("getrs refuses a pivot outside the matrix", "[lu]") {
  const std::vector<float> ones(4, 1);
  const Buffer A(queue(), ones), B(queue(), ones);
  for (const magma_int_t wrong : {0, 3}) {
    const std::array<magma_int_t, 2> ipiv{2, wrong};
    const ErrorLog log;
    magma_int_t info = 0;
    magma_sgetrs_gpu(MagmaNoTrans, 2, 2, A, 0, 2, ipiv.data(), B, 0, 2, queue(), &info);
    CHECK(info == -6);
    CHECK(magma_get_last_error() == -6);
    CHECK(B.values<float>() == ones);
  }
}

TEST_CASE("a routine that takes an array of queues reads nothing after the first", "[lu]") {
  // The queue is the last thing before a page that may not be touched.
  const auto page = static_cast<size_t>(getpagesize());
  auto* const pages = static_cast<char*>(
      mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  REQUIRE(mprotect(pages + page, page, PROT_NONE) == 0);
  magma_queue_t* const one = reinterpret_cast<magma_queue_t*>(pages + page) - 1;
  *one = queue();
  std::vector<float> A{4, 2, 2, 5};
  const Buffer dA(queue(), A);
  cl_mem buffer = dA;
  magma_int_t info = 0;
  CHECK(magma_spotrf(MagmaLower, 2, A.data(), 2, one, &info) == 0);
  CHECK(magma_spotrf_mgpu(1, MagmaLower, 2, &buffer, 0, 2, one, &info) == 0);
  CHECK(A == std::vector<float>{2, 1, 2, 2});
  CHECK(dA.values<float>() == A);
  munmap(pages, 2 * page);
}

TEST_CASE("thousands of interchanges are right in many columns", "[lu]") {
  Parameters p;
  p.set_size({5000, session().is_cpu() ? 30 : 1100, 4500});
  p.offset = p.padding = 1;
  p.incx = GENERATE(1, -1);
  for (const char precision : usable_precisions()) check_tester(tester_of(precision, "laswpx"), p);
}

// Forming L U would take the host minutes, so both sides multiply a vector.
TEST_CASE("getrf is right where it gathers the rows of L", "[lu]") {
  const Index order = session().is_cpu() ? 530 : 4300;
  const Size size = GENERATE_COPY(Size{order + 77, order}, Size{order, order + 77});
  for (const char precision : usable_precisions(session().is_cpu() ? "s" : "dc")) {
    Case c({.offset = 1, .padding = 1}, tester_of(precision, "getrf_gpu").routine, queue());
    Operand &A = c.matrix(Use::updated, size.m, size.n),
            &pivots = c.host_array(Type::integer, Use::written, order);
    CHECK(c.on_device({size.m, size.n, A, pivots, Argument::info()}) == 0.0);
    c.check_guards();
    CHECK(c.outcome.ok());

    std::vector<Value> residual(static_cast<size_t>(size.m)), Ux(residual);
    for (Index j = 0; j < size.n; ++j) {
      const Value x = random_value(static_cast<std::uint64_t>(j));
      for (Index i = 0; i < size.m; ++i) residual.data()[i] += A.initial(i, j) * x;
      for (Index i = 0; i < std::min(j + 1, order); ++i) Ux.data()[i] += A.result(i, j) * x;
    }
    for (Index i = 0; i < order; ++i)
      std::swap(residual.data()[i], residual.data()[std::lround(pivots.result(i).real()) - 1]);
    for (Index j = 0; j < order; ++j) {
      for (Index i = j; i < size.m; ++i)
        residual.data()[i] -= (i == j ? 1 : A.result(i, j)) * Ux.data()[j];
    }
    // LAPACK's test, for elements of about 1.
    const double bound = static_cast<double>(order * order) * epsilon(c.type);
    CHECK(std::ranges::all_of(residual, [&](Value r) { return std::abs(r) <= bound; }));
  }
}

TEST_CASE("trsm is right with more columns than its groups hold at once", "[level3]") {
  const Index many = session().is_cpu() ? 333 : 4500;
  Parameters p;
  p.side = GENERATE(MagmaLeft, MagmaRight);
  p.set_size(p.side == MagmaLeft ? Size{141, many} : Size{many, 141});
  p.offset = p.padding = 1;
  for (const char precision : usable_precisions()) check_tester(tester_of(precision, "trsm"), p);
}

TEST_CASE("getrf is right with more rows than its groups hold at once", "[lu]") {
  const auto sizes =
      session().is_cpu()
          ? std::vector<Size>{{1700, 35}}
          : std::vector<Size>{{1700}, {4200, 700}, {9000, 300}, {20000, 70}, {70000, 35}};
  for (const char precision : usable_precisions("sz")) {
    const Tester& tester = tester_of(precision, "getrf_gpu");
    for (const Size size : sizes) check_tester(tester, {.m = size.m, .n = size.n, .offset = 1});
  }
}

}  // namespace
}  // namespace testing
