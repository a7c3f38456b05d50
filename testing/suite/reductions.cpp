// The two-sided reductions on degenerate, extreme and invalid input.
#include <cfloat>
#include <cmath>

#include "testing/suite/suite.hpp"
#include "testing/testers/householder.hpp"

namespace testing {
namespace {

/// What one routine makes of a square matrix, of whose triangles hetrd sees one.
struct Reduction {
  Reduction(const Routine& routine, const Dense& input, magma_uplo_t uplo = MagmaLower) {
    Case c({}, routine, queue());
    c.uplo = uplo;
    const Index n = input.rows;
    const bool is_tridiagonal = c.is("trd");
    Operand& A = is_tridiagonal ? c.mirrored(Use::updated, n, true) : c.matrix(Use::updated, n, n);
    filled(A.in_host_memory(), input);
    Operand& d = c.host_array(real_type(c.type), Use::written, n);
    Operand& e = c.host_array(real_type(c.type), Use::written, n - 1);
    Operand& scalars = c.host_array(c.type, Use::written, c.is("brd") ? n : n - 1);
    Operand &taup = c.host_array(c.type, Use::written, n), &work = c.host_work(c.type, n);
    const Argument lwork = Argument::length(work), info = Argument::info();
    // With so little workspace, gehrd needs no dT.
    const Argument no_buffer = Argument::host_pointer(nullptr), no_offset = Argument::integer(0);
    const Value failure =
        c.on_device(is_tridiagonal ? Arguments{uplo, n, A, d, e, scalars, work, lwork, info}
                    : c.is("brd")  ? Arguments{n, n, A, d, e, scalars, taup, work, lwork, info}
                                   : Arguments{n, Index{1}, n, A, scalars, work, lwork, no_buffer,
                                              no_offset, info});
    c.check_guards();
    INFO(routine.name << ": " << c.outcome.problem);
    CHECK((failure == 0.0 && c.outcome.ok()));
    stored = result(A);
    tau = result(scalars);
  }

  Dense stored{0, 0}, tau{0, 0};
};

std::vector<Routine> reductions() {
  std::vector<Routine> routines;
  for (const Tester& tester : all_testers()) {
    const Routine& routine = tester.routine;
    const bool is_usable = session().has_fp64() || !is_double(routine.type);
    if (is_usable && tester.coverage.tag == std::string("reductions") &&
        routine.name.ends_with("rd"))
      routines.push_back(routine);
  }
  return routines;
}

Dense random_matrix(Type type, Index n) {
  return {n, n, [=](Index i, Index j) {
            return rounded(type, random_value(static_cast<std::uint64_t>(i + j * n)));
          }};
}

double least_normal(Type type) { return is_double(type) ? DBL_MIN : FLT_MIN; }

TEST_CASE("a zero matrix is reduced by the identity", "[reductions]") {
  for (const Routine& routine : reductions()) {
    const Reduction zeros(routine, Dense(35, 35));
    INFO(routine.name);
    CHECK(one_norm(zeros.stored) == 0);
    CHECK(one_norm(zeros.tau) == 0);
  }
}

TEST_CASE("a reduction returns with NaN or Inf, and does not hide them", "[reductions]") {
  for (const Routine& routine : reductions()) {
    for (const double poison : {std::nan(""), HUGE_VAL}) {
      Dense A = random_matrix(routine.type, 35);
      A(20, 0) = poison;
      INFO(routine.name << ' ' << poison);
      CHECK(std::isnan(Reduction(routine, A).stored(34, 34).real()));
    }
  }
}

TEST_CASE("the reflector of a subnormal column is unitary", "[reductions]") {
  for (const Routine& routine : reductions()) {
    Dense A = random_matrix(routine.type, 9);
    for (Index i = 0; i < A.rows; ++i)
      A(i, 0) *= least_normal(routine.type) * epsilon(routine.type) * 64;
    const Reduction r(routine, A);
    double squares = 1;
    for (Index i = routine.name.ends_with("brd") ? 1 : 2; i < A.rows; ++i)
      squares += std::norm(r.stored(i, 0));
    INFO(routine.name);
    CHECK(std::abs(std::norm(r.tau(0)) * squares - 2 * r.tau(0).real()) <=
          30 * epsilon(routine.type));
  }
}

TEST_CASE("the reflector of a huge column keeps its tiny elements", "[reductions]") {
  for (const Routine& routine : reductions()) {
    const double huge = is_double(routine.type) ? 0x1p460 : 0x1p50;
    const double tiny = least_normal(routine.type) * huge * 12.345;
    Dense A(3, 3);
    A(routine.name.ends_with("brd") ? 0 : 1, 0) = huge;
    A(2, 0) = tiny;
    INFO(routine.name);
    CHECK(std::abs(Reduction(routine, A).stored(2, 0) / (tiny / huge) - 0.5) <=
          4 * epsilon(routine.type));
  }
}

TEST_CASE("a tiny diagonal block is reduced as accurately as on its own", "[reductions]") {
  constexpr Index n = 4;
  for (const Routine& routine : reductions()) {
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
      const Dense block = random_matrix(routine.type, n);
      const double tiny = least_normal(routine.type) / epsilon(routine.type);
      const Dense A(2 * n, 2 * n, [&](Index i, Index j) {
        return i / n == j / n ? block(i % n, j % n) * (i < n ? 1 : tiny) : 0;
      });
      const Dense alone = Reduction(routine, block, uplo).stored;
      const Dense together = Reduction(routine, A, uplo).stored;
      INFO(routine.name);
      for (Index i = 0; i < n; ++i) {
        CHECK(std::abs(together(n + i, n + i) / tiny - alone(i, i)) <=
              30 * epsilon(routine.type) * one_norm(block));
      }
    }
  }
}

TEST_CASE("a reduction is right where its panels give way to its tail", "[reductions]") {
  if (session().is_cpu()) return;  // the sweeps' sizes reach that on a small device
  for (const char precision : usable_precisions("sz")) {
    const std::string prefix = std::string("testing_") + precision;
    const Index n = precision == 's' ? 2150 : 1130;
    const Tester& hetrd = find_tester(prefix + (precision == 's' ? "sytrd_gpu" : "hetrd_gpu"));
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
      Parameters p;
      p.set_size(n);
      p.uplo = uplo;
      check_tester(hetrd, p);
    }
    check_tester(find_tester(prefix + "gebrd"), {.m = n, .n = 200});
    check_tester(find_tester(prefix + "gebrd"), {.m = 200, .n = n});
  }
}

TEST_CASE("a reduction is right in each shape of its tail", "[reductions]") {
  if (session().is_cpu()) return;
  for (const char precision : usable_precisions("dc")) {
    const std::string prefix = std::string("testing_") + precision;
    for (const Index n : {257, 513, 1025}) {
      if (precision == 'c' && n > 513) continue;
      check_tester(find_tester(prefix + (precision == 'd' ? "sytrd_gpu" : "hetrd_gpu")), {.n = n});
      check_tester(find_tester(prefix + "gebrd"), {.m = n - 1, .n = 131});
    }
  }
}

TEST_CASE("a reduction repeats bit for bit", "[reductions]") {
  for (const Routine& routine : reductions()) {
    const Dense A = random_matrix(routine.type, routine.type == Type::s ? 270 : 40);
    INFO(routine.name);
    CHECK(one_norm(Reduction(routine, A).stored - Reduction(routine, A).stored) == 0);
  }
}

}  // namespace
}  // namespace testing
