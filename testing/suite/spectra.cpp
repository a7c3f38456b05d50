// Eigenvalue and singular value problems that have broken other libraries.
#include "testing/testers/spectra.hpp"

#include <cfloat>
#include <climits>
#include <cmath>

#include "testing/suite/hard_matrices.hpp"

namespace testing {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

/// Element (i, j) of a member, given its random value.
using Formula = std::function<Value(Index i, Index j, Value x, Index member)>;

std::vector<const Tester*> testers_of(std::initializer_list<std::string> stems) {
  std::vector<const Tester*> testers;
  for (const std::string& stem : stems)
    std::ranges::copy(testing::testers_of(stem), std::back_inserter(testers));
  return testers;
}

/// Runs the tester's checks on the matrices of a formula.
void check_on(const Tester& tester, const Parameters& p, const Formula& formula) {
  Case c(p, tester.routine, queue());
  Operand& A = c.is("evd") ? c.mirrored(Use::updated, c.n, true) : c.matrix(Use::updated, c.m, c.n);
  Index member = -1;
  A.transform([&](Index i, Index j, Value x) {
    if (i == 0 && j == 0) ++member;
    return formula(i, j, x, member);
  });
  (c.is("evd") ? run_heevd : c.is("geev") ? run_geev : run_svd)(c, A);
  INFO(tester.routine.name << ' ' << c.m << " x " << c.n << ": " << c.outcome.problem << "; error "
                           << c.outcome.error);
  CHECK(c.outcome.ok());
}

/// Every driver, with all its vectors. Only the SVD takes matrices that are not square.
void check_drivers_on(Size size, const Formula& formula) {
  const auto check_all = [&](std::initializer_list<std::string> stems, const char* job) {
    for (const Tester* tester : testers_of(stems))
      check_on(*tester, problem(size, job, 3), formula);
  };
  check_all({"gesvd", "gesvd_batched", "gesvd_batched_strided"}, "AA");
  check_all({"gesdd", "gesdd_gpu"}, "S");
  if (size.m != size.n) return;
  check_all({"?evd", "?evd_gpu", "?evd_batched", "?evd_batched_strided"}, "V");
  check_all({"?evdx", "?evdx_gpu"}, "VI");
  check_all({"geev"}, "VV");
}

TEST_CASE("A NaN or an Inf gives a positive info, for its own member only", "[eigen][svd]") {
  check_drivers_on(3, [](Index i, Index j, Value, Index member) {
    return member == 0 && i + j == 0 ? infinity : 1;
  });
  check_drivers_on(2, [](Index i, Index, Value x, Index member) {
    return member == 1 ? x : i == 1 ? not_a_number : 0;
  });
}

TEST_CASE("Matrices of rank 0 and 1 have orthonormal vectors", "[eigen][svd]") {
  for (const Size size : {Size{16, 4}, Size{4, 16}, Size{12}}) {
    for (const double element : {0.0, 1.0})
      check_drivers_on(size, [=](Index, Index, Value, Index) { return element; });
  }
}

TEST_CASE("Diagonal matrices with equal values have orthonormal vectors", "[eigen][svd]") {
  check_drivers_on(9, [](Index i, Index j, Value, Index) {
    return i == j ? static_cast<double>(i % 3 - 1) : 0;
  });
}

TEST_CASE("The drivers scale matrices from the very ends of the range", "[eigen][svd]") {
  const auto check_all = [](std::initializer_list<std::string> stems, const char* job) {
    for (const Tester* tester : testers_of(stems)) {
      const bool is_wide = is_double(tester->routine.type);
      for (const double scale : {(is_wide ? DBL_MAX : FLT_MAX) / 64, is_wide ? DBL_MIN : FLT_MIN})
        check_on(*tester, problem(5, job, 3),
                 [=](Index, Index, Value x, Index) { return scale * x; });
    }
  };
  check_all({"?evd", "?evd_batched"}, "V");
  check_all({"gesvd", "gesvd_batched"}, "SS");
  check_all({"geev"}, "VV");
}

TEST_CASE("The SVD of a graded bidiagonal matrix is accurate in each triplet", "[svd]") {
  const auto check_all = [](std::initializer_list<std::string> stems, Index n, bool has_vectors) {
    for (const Tester* tester : testers_of(stems)) {
      // The rows grow from 1e-24 to 1. Any nearer to underflow, and sbdsqr is no reference.
      const auto size = [=](Index i) {
        return std::pow(1e-24, static_cast<double>(n - 1 - i) / static_cast<double>(n - 1));
      };
      Case c({}, tester->routine, queue());
      const auto square = [&](Use use) -> Operand& {
        return c.matrix(use, n, n).in_host_memory(c.takes_host_arrays());
      };
      Operand &A = square(Use::updated), &U = square(Use::written), &VT = square(Use::written);
      A.transform([&](Index i, Index j, Value) { return j == i || j == i + 1 ? size(i) : 0; });
      Operand& s = c.host_array(real_type(c.type), Use::written, n);
      Arguments arguments(c.is("gesdd") ? 1 : 2, has_vectors ? MagmaSomeVec : MagmaNoVec);
      arguments.insert(arguments.end(), {n, n, A, s, U, VT});
      using spectra::only_if;
      spectra::LapackWork work(n, n);
      const Arguments all_work = work.with_length() + only_if(is_complex(c.type), {work.array()}) +
                                 only_if(c.is("gesdd"), {work.array()}),
                      info{Argument::info()};
      c.on_host(c.routine.host, arguments + all_work + info);
      CHECK(c.on_device(arguments + only_if(c.takes_host_arrays(), all_work) + info) == 0.0);

      Value determinant = 1;
      for (Index i = 0; i < n; ++i) determinant *= s.result(n - 1 - i) / initial(A)(i, i);
      c.compare(determinant, 1, 4);
      // The relative gaps are large, so the vectors are LAPACK's but for their phases.
      for (Index i = 0; has_vectors && i < n * n; ++i) {
        for (const Operand* X : {&U, &VT}) {
          c.compare(std::abs(X->result(i % n, i / n)), std::abs(X->expected(i % n, i / n)), 4);
        }
      }
      INFO(tester->routine.name << ' ' << n << ": error " << c.outcome.error);
      CHECK(c.outcome.ok());
    }
  };
  for (const Index n : {8, 40}) {
    check_all({"gesvd"}, n, true);
    check_all({"gesvd", "gesdd", "gesdd_gpu"}, n, false);
  }
  check_all({"gesdd", "gesdd_gpu"}, 8, true);
}

TEST_CASE("geev keeps the vectors of defective matrices finite", "[eigen]") {
  const Formula jordan_block = [](Index i, Index j, Value, Index) { return j == i + 1 ? 1 : 0; };
  const Formula triangle = [](Index i, Index j, Value x, Index) {
    return i < j ? x : i == j ? 2 : 0;
  };
  // One conjugate pair many times over, after a real eigenvalue so that pairs cross block borders.
  const Formula pairs = [](Index i, Index j, Value x, Index) -> Value {
    if (i == j + 1 && j % 2 == 1) return -1;
    return j == i + 1 && i % 2 == 1 ? 4 : i < j ? x : 0;
  };
  for (const Tester* tester : testers_of({"geev"})) {
    for (const Formula& formula : {jordan_block, triangle, pairs})
      check_on(*tester, problem(71, "VV"), formula);
  }
}

TEST_CASE("geev undoes its balancing", "[eigen]") {
  for (const Tester* tester : testers_of({"geev"})) {
    check_on(*tester, problem(12, "VV"), [](Index i, Index j, Value x, Index) -> Value {
      if (i != j && (i == 3 || j == 7)) return 0;  // two eigenvalues that a permutation isolates
      return x * std::ldexp(1, static_cast<int>(i - j));
    });
  }
}

TEST_CASE("A small geev gives the same eigenvalues with and without vectors", "[eigen]") {
  for (const Tester* tester : testers_of({"geev"})) {
    for (const Index n : {101, 127}) {
      Case c({}, tester->routine, queue());
      Operand& A = c.matrix(Use::read, n, n).in_host_memory();
      Operand& V = c.matrix(Use::written, n, n).in_host_memory();
      Operand &w = c.host_array(c.type, Use::written, n),
              &wi = c.host_array(c.type, Use::written, n);
      const auto eigenvalues = [&](magma_vec_t job) {
        const Argument work = c.host_work(c.type, 1);
        c.on_device(
            is_complex(c.type)
                ? Arguments{MagmaNoVec, job, n, A, w, V, V, work, Index{1}, wi, Argument::info()}
                : Arguments{MagmaNoVec, job, n, A, w, wi, V, V, work, Index{1}, Argument::info()});
        return result(w).values;
      };
      INFO(tester->routine.name << ' ' << n);
      CHECK((eigenvalues(MagmaNoVec) == eigenvalues(MagmaVec)));
    }
  }
}

TEST_CASE("hegvd reports a B that is not positive definite, or not finite", "[eigen]") {
  constexpr Index n = 4;
  for (const Tester* tester : testers_of({"?gvd"})) {
    for (const auto& [pivot, info] :
         {std::pair{-1.0, n + 3}, {not_a_number, n + 3}, {infinity, n}}) {
      Case c({}, tester->routine, queue());
      Operand& A = c.matrix(Use::read, n, n).in_host_memory();
      Operand& B = c.mirrored(Use::updated, n, true).in_host_memory();
      B.transform([third = pivot](Index i, Index j, Value) {
        return i != j ? 0 : i == 2 ? third : 1;
      });
      Arguments arguments{Index{1},
                          MagmaVec,
                          MagmaLower,
                          n,
                          A,
                          B,
                          c.host_array(real_type(c.type), Use::written, n)};
      for (int array = 0; array < (is_complex(c.type) ? 3 : 2); ++array)
        arguments.insert(arguments.end(), {c.host_work(c.type, 1), Index{1}});
      arguments.push_back(Argument::info());
      CHECK(c.on_device(arguments).real() == static_cast<double>(info));
      CHECK(A.is_unchanged());
    }
  }
}

TEST_CASE("heevdx's interval is open below and closed above, and may be empty", "[eigen]") {
  const auto found = [](float vl, float vu) {
    std::array<float, 9> A{1, 0, 0, 0, 2, 0, 0, 0, 3};
    std::vector<float> w(3);
    float work = 0;
    magma_int_t count = -1, iwork = 0, info = 0;
    magma_ssyevdx(MagmaVec, MagmaRangeV, MagmaLower, 3, A.data(), 3, vl, vu, 0, 0, &count, w.data(),
                  &work, 1, &iwork, 1, queue(), &info);
    REQUIRE(info == 0);
    w.resize(static_cast<size_t>(count));
    return w;
  };
  CHECK(found(1, 3) == std::vector<float>{2, 3});
  CHECK(found(3, 4).empty());
}

TEST_CASE("Workspace queries are rounded up, and fit an integer", "[eigen]") {
  const auto query = [](magma_int_t n) {
    float work = 0;
    magma_int_t iwork = 0, info = 0;
    magma_ssyevd(MagmaVec, MagmaLower, n, nullptr, n, nullptr, &work, -1, &iwork, -1, queue(),
                 &info);
    REQUIRE(info == 0);
    CHECK(iwork == 3 + 5 * n);
    return static_cast<Index>(work);
  };
  CHECK(query(2895) == 16779422);  // 1 + 6 n + 2 n^2 is one less, which no float holds
  CHECK(query(32767) <= INT_MAX);
}

TEST_CASE("Batched spectra are right for orders on both sides of the registers' limit",
          "[jacobi]") {
  for (const Tester* tester : testers_of({"?evd_batched_strided"})) {
    for (const Index n : {64, 101}) check_tester(*tester, problem(n, "V", 2));
  }
  for (const Tester* tester : testers_of({"gesvd_batched_strided"})) {
    for (const Size size : {Size{70, 67}, Size{3, 4200}})
      check_tester(*tester, problem(size, "SS", 2));
  }
}

TEST_CASE("Batched Jacobi reaches the last of 65536 members", "[jacobi]") {
  check_tester(find_tester("testing_ssyevd_batched_strided"), problem(2, "V", 65536));
}

TEST_CASE("The same batched heevd gives the same bits each time", "[jacobi]") {
  constexpr Index n = 40;
  for (const Tester* tester : testers_of({"?evd_batched_strided"})) {
    // A CPU has no races to show, and would take long.
    const Index members = session().is_cpu() ? 12 : 512;
    Case c(problem(n, "V", members), tester->routine, queue());
    Operand& A = c.matrix(Use::updated, n, n);
    const Arguments arguments{MagmaVec,
                              MagmaLower,
                              n,
                              A,
                              c.arrays(real_type(c.type), Use::written, n),
                              c.array(Type::integer, Use::written, members),
                              Argument::batch_count()};
    std::vector<std::vector<Value>> first;
    for (size_t run = 0; run < 4; ++run) {
      c.on_device(arguments);
      for (size_t member = 0; member < A.members.size(); ++member) {
        const Dense Z = result(A, member);
        if (run == 0) c.check_orthonormal_columns(Z);
        if (run == 0) first.push_back(Z.values);
        c.require(Z.values == first[member], "the vectors differ between runs");
      }
    }
    INFO(tester->routine.name << ": " << c.outcome.problem);
    CHECK(c.outcome.ok());
  }
}

}  // namespace
}  // namespace testing
