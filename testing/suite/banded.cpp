// Banded and tridiagonal systems that fail, are long, or come in great numbers.
#include "testing/testers/banded.hpp"

#include "testing/suite/each_case.hpp"

namespace testing {
namespace {

using Infos = std::vector<Index>;

/// The one that is spoiled: the only member, or the second of three.
size_t odd_member(const Case& c) { return c.form == Form::plain ? 0 : 1; }

Operand& spoil(const Case& c, Operand& A, const std::function<Value(Index, Index, Value)>& change) {
  return by_member(A, [&](Index member, Index i, Index j, Value x) {
    return static_cast<size_t>(member) == odd_member(c) ? change(i, j, x) : x;
  });
}

/// Returns the odd member's info. The others must be solved as LAPACK solves them.
Index solve_beside_others(Case& c, const Arguments& arguments, const Operand& B) {
  const Infos infos = infos_from(c, arguments);
  c.on_host(c.routine.host, arguments + Arguments{Argument::info()});
  c.check_guards();
  for (size_t member = 0; member < infos.size(); ++member) {
    if (member == odd_member(c)) continue;
    CHECK(infos[member] == 0);
    c.check_residual(result(B, member) - expected(B, member), 4 * one_norm(expected(B, member)));
  }
  return infos[odd_member(c)];
}

bool is_kept(const Case& c, const Operand& B) {
  return result(B, odd_member(c)).values == initial(B, odd_member(c)).values;
}

bool has_nan(const Case& c, const Operand& B) {
  return std::isnan(one_norm(result(B, odd_member(c))));
}

/// One whose window fits in local memory, and one that goes by panels.
const std::array narrow_and_wide{Parameters{.n = 40, .nrhs = 2, .batch = 3, .kl = 2, .ku = 3},
                                 Parameters{.n = 140, .nrhs = 2, .batch = 3, .kl = 130, .ku = 60}};

TEST_CASE("gbsv reports the first zero pivot, and leaves that B alone", "[banded]") {
  for (const Parameters& p : narrow_and_wide) {
    for_each_case({"gbsv_native", "gbsv_batched"}, p, [](Case& c) {
      const Index zero = c.n - 7;
      Operand& AB = spoil(c, regular_band(c), [&](Index, Index j, Value x) {
        return j == zero || j == c.n - 1 ? 0 : x;
      });
      Operand &pivots = c.arrays(Type::integer, Use::written, c.n),
              &B = c.matrix(Use::updated, c.n, c.nrhs);
      CHECK(solve_beside_others(c, {c.n, c.kl, c.ku, c.nrhs, AB, pivots, B}, B) == zero + 1);
      CHECK(is_kept(c, B));
      CHECK(std::isfinite(one_norm(result(AB, odd_member(c)))));
    });
  }
}

TEST_CASE("gbsv keeps its pivots within the band, whatever NaN and Inf do", "[banded]") {
  for (const Parameters& p : {narrow_and_wide[0], {.n = 200, .batch = 3, .kl = 90, .ku = 90}}) {
    for_each_case({"gbsv_batched_strided"}, p, [](Case& c) {
      Operand& AB = spoil(c, regular_band(c), [](Index i, Index j, Value x) -> Value {
        return i == 2 && j == 1 ? INFINITY : i == 5 && j == 4 ? NAN : x;
      });
      Operand &pivots = c.arrays(Type::integer, Use::written, c.n),
              &B = c.matrix(Use::updated, c.n, c.nrhs);
      CHECK(solve_beside_others(c, {c.n, c.kl, c.ku, c.nrhs, AB, pivots, B}, B) == 0);
      CHECK(has_nan(c, B));
      for (Index i = 0; i < c.n; ++i) {
        const Index other = std::lround(pivots.result(i, 0, odd_member(c)).real()) - 1;
        c.require(other >= i && other <= std::min(c.n - 1, i + c.kl), "a pivot is out of range");
      }
    });
  }
}

TEST_CASE("gbtrs refuses a pivot that gbtrf cannot have given", "[banded]") {
  for (const double wrong : {-3, 0, 2, 6, 8}) {
    for_each_case({"gbtrs_gpu", "gbtrs_batched"}, {.n = 7, .batch = 3, .kl = 2}, [&](Case& c) {
      Operand &LU = regular_band(c), &pivots = c.arrays(Type::integer, Use::read, c.n),
              &B = c.matrix(Use::updated, c.n, 1);
      pivots.transform([](Index i, Index, Value) { return static_cast<double>(i + 1); });
      const Index row = wrong == 8 ? 6 : 2;
      spoil(c, pivots, [&](Index i, Index, Value x) { return i == row ? wrong : x; });
      const ErrorLog log;
      infos_from(c, {c.transA, c.n, c.kl, c.ku, c.nrhs, LU, pivots, B});
      REQUIRE(log.reports.size() == 1);
      CHECK(log.reports[0].message.starts_with("argument 8 (dipiv) holds a pivot"));
      CHECK(B.is_unchanged());
      c.outcome = {};
    });
  }
}

TEST_CASE("pbsv reports the first minor that is not positive, and leaves that B alone",
          "[banded]") {
  for (Parameters p : narrow_and_wide) {
    for (const double pivot : {-1.0, std::nan("")}) {
      p.uplo = std::isnan(pivot) ? MagmaUpper : MagmaLower;
      for_each_case({"pbsv_gpu", "pbsv_batched"}, p, [&](Case& c) {
        const Index bad = c.n - 7;
        Operand& AB = spoil(c, definite_band(c), [&](Index i, Index j, Value x) {
          return i == j && i >= bad ? pivot : x;
        });
        Operand& B = c.matrix(Use::updated, c.n, c.nrhs);
        CHECK(solve_beside_others(c, {c.uplo, c.n, c.kl, c.nrhs, AB, B}, B) == bad + 1);
        CHECK(is_kept(c, B));
      });
    }
  }
}

Operand& dominant_diagonal(Case& c) {
  return c.arrays(c.type, Use::updated, c.n).transform([](Index, Index, Value x) {
    return dominant(x, 2);
  });
}

/// Sets one element of the odd member.
Operand& with_element(const Case& c, Operand& x, Index at, Value value) {
  return spoil(c, x, [=](Index i, Index, Value old) { return i == at ? value : old; });
}

TEST_CASE("gtsv and ptsv give LAPACK's info", "[banded]") {
  for (const Index at : {0, 17, 39}) {
    const Parameters p{.n = 40, .nrhs = 1 + at % 2, .batch = 3};
    for (const double value : {0.0, std::nan("")}) {
      const Index info = value == 0 ? at + 1 : 0;
      for_each_case({"gtsv_gpu", "gtsv_batched"}, p, [&](Case& c) {
        Operand &dl = with_element(c, diagonal_beside(c), at, 0),
                &d = with_element(c, dominant_diagonal(c), at, value),
                &du = with_element(c, diagonal_beside(c), at - 1, 0),
                &B = c.matrix(Use::updated, c.n, c.nrhs);
        CHECK(solve_beside_others(c, {c.n, c.nrhs, dl, d, du, B}, B) == info);
        CHECK((info != 0 || has_nan(c, B)));
      });
      for_each_case({"ptsv_gpu", "ptsv_batched"}, p, [&](Case& c) {
        Operand &d = with_element(c, definite_diagonal(c), at, value), &e = diagonal_beside(c),
                &B = c.matrix(Use::updated, c.n, c.nrhs);
        CHECK(solve_beside_others(c, {c.n, c.nrhs, d, e, B}, B) == info);
        CHECK((info != 0 ? is_kept(c, B) : has_nan(c, B)));
      });
    }
  }
}

TEST_CASE("gtsv leaves LAPACK's factors, also of tiny matrices", "[banded]") {
  for (const bool is_tiny : {false, true}) {
    for_each_case({"gtsv_gpu"}, {.n = 5}, [&](Case& c) {
      const double unit = !is_tiny ? 1 : is_double(c.type) ? 0x1p-1000 : 0x1p-110;
      const auto given = [&](Operand& x, std::vector<double> values) -> Operand& {
        return x.transform(
            [&](Index i, Index, Value) { return unit * values.at(static_cast<size_t>(i)); });
      };
      Operand &dl = given(diagonal_beside(c), {2, 4, 0.25, 8}),
              &d = given(dominant_diagonal(c), {0, 1, 2, 1, 16}),
              &du = given(diagonal_beside(c), {1, 2, 4, 2}),
              &B = given(c.matrix(Use::updated, c.n, 1), {2, 10, 30, 14.75, 112});
      c.on_both({c.n, c.nrhs, dl, d, du, B, Argument::info()});
      c.compare(0);
      CHECK(result(B).values == std::vector<Value>{1, 2, 3, 4, 5});
    });
  }
}

void check_driver(const std::string& stem, const Parameters& p) {
  check_tester(find_tester("testing_s" + stem), p);
}

/// Each takes several launches, and more loop turns than llvmpipe allows in one.
TEST_CASE("a long narrow system goes on from launch to launch", "[banded][long-loops]") {
  for (const char* stem : {"gtsv_gpu", "ptsv_gpu"}) check_driver(stem, {.n = 70001, .nrhs = 2});
  const Parameters p{.n = 70001, .kl = 2, .ku = 1, .uplo = MagmaUpper, .transA = MagmaTrans};
  for (const char* stem : {"gbsv_native", "gbtrs_gpu", "pbsv_gpu"}) check_driver(stem, p);
}

TEST_CASE("many small systems share their groups", "[banded]") {
  const Parameters p{.n = 37, .batch = 1101, .kl = 1, .ku = 2, .offset = 1};
  for (const char* stem : {"gtsv", "ptsv", "gbsv", "pbsv"})
    check_driver(stem + std::string("_batched_strided"), p);
  for (const char* stem : {"gtsv_gpu", "ptsv_gpu", "gbsv_native"})
    check_driver(stem, {.n = 37, .nrhs = 1101});
}

TEST_CASE("a wide band's solves cross their panels", "[banded]") {
  for (const magma_trans_t op : {MagmaNoTrans, MagmaConjTrans}) {
    Parameters p{.n = 200, .nrhs = 3, .batch = 2, .kl = 131, .ku = 2, .transA = op};
    p.uplo = op == MagmaNoTrans ? MagmaLower : MagmaUpper;
    for (const char* driver : {"testing_cgbtrs_batched", "testing_cpbtrs_batched"})
      check_tester(find_tester(driver), p);
  }
}

}  // namespace
}  // namespace testing
