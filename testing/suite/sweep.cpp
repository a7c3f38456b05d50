// Runs each tester over all its variants, its degenerate sizes and its wrong arguments.
#include <algorithm>
#include <array>
#include <deque>

#include "testing/suite/suite.hpp"

#ifndef CATCH_VERSION_MAJOR
#include <catch2/interfaces/catch_interfaces_capture.hpp>
#endif

namespace testing {
namespace {

/// Replaces each of `variants` by one for each value of `field`.
template <class Field>
void vary(std::vector<Parameters>& variants, bool is_used, Field Parameters::*field,
          const std::vector<Field>& values) {
  if (!is_used) return;
  std::vector<Parameters> all;
  for (Parameters variant : variants) {
    for (const Field& value : values) {
      variant.*field = value;
      all.push_back(variant);
    }
  }
  variants = all;
}

std::vector<Parameters> option_variants(const Tester& tester) {
  std::vector<Parameters> variants(1);
  std::vector<magma_uplo_t> triangles{MagmaLower, MagmaUpper};
  if (tester.uses("full")) triangles.push_back(MagmaFull);
  vary(variants, tester.uses("norm"), &Parameters::norm,
       {MagmaOneNorm, MagmaInfNorm, MagmaMaxNorm, MagmaFrobeniusNorm});
  vary(variants, !tester.coverage.jobs.empty(), &Parameters::job, tester.coverage.jobs);
  vary(variants, tester.uses("side"), &Parameters::side, {MagmaLeft, MagmaRight});
  vary(variants, tester.uses("uplo"), &Parameters::uplo, triangles);
  vary(variants, tester.uses("trans") || tester.uses("transA"), &Parameters::transA,
       tester.transposes());
  vary(variants, tester.uses("transB"), &Parameters::transB, tester.transposes());
  vary(variants, tester.uses("diag"), &Parameters::diag, {MagmaNonUnit, MagmaUnit});
  return variants;
}

/// Tight, aligned with padding, and ragged. The first leaves no byte to spare in any buffer.
constexpr int layouts = 3;

void set_layout(Parameters& p, int layout) {
  p.offset = std::array{0, 16, 3}.at(static_cast<size_t>(layout));
  p.padding = std::array{0, 16, 5}.at(static_cast<size_t>(layout));
  p.alignment = layout == 1 ? 16 : 1;
}

/// The parameters that need not meet every other one take turns. The lists' lengths are coprime.
void take_turn(Parameters& p, size_t turn) {
  const auto pick = [turn](std::initializer_list<Index> values) {
    return values.begin()[turn % values.size()];
  };
  set_layout(p, static_cast<int>(turn % layouts));
  p.incx = pick({1, 1, -2, 1, 3, -1, 1});
  p.incy = pick({1, 1, 2, -1, 1, 1, -3, 1});
  p.nrhs = pick({1, 7, 33, 2, 1});
  p.batch = pick({3, 1, 11, 2, 5});
  p.kl = pick({3, 0, 70, 1, 300});
  p.ku = pick({5, 40, 0, 1});
}

void sweep_variants(const Tester& tester) {
  const auto variants = option_variants(tester);
  // A tester with few variants repeats them, so that each size meets every layout and increment.
  const size_t runs = std::max<size_t>(variants.size(), tester.uses("incx") ? 8 : layouts);
  size_t first_turn = 0;
  for (const Size size : tester.coverage.suite_sizes) {
    for (size_t run = 0; run < runs; ++run) {
      Parameters p = variants[run % variants.size()];
      p.set_size(size);
      take_turn(p, first_turn + run);
      check_tester(tester, p);
    }
    ++first_turn;
  }
}

void sweep_special_scalars(const Tester& tester) {
  if (!tester.uses("alpha")) return;
  const auto variants = option_variants(tester);
  size_t turn = 0;
  for (const Scalars scalars : {Scalars::alpha_is_0, Scalars::beta_is_0, Scalars::both_are_0,
                                Scalars::both_are_1, Scalars::alpha_is_0_beta_is_1}) {
    for (const Size size : tester.coverage.suite_sizes) {
      Parameters p = variants[turn * 7 % variants.size()];
      p.set_size(size);
      take_turn(p, turn++);
      p.scalars = scalars;
      check_tester(tester, p);
    }
  }
}

/// tmglib is slow, so each kind meets the largest of the modest sizes, and one other.
void sweep_matrix_kinds(const Tester& tester) {
  if (!tester.uses("matrix")) return;
  const auto variants = option_variants(tester);
  std::vector<Size> sizes = tester.coverage.suite_sizes;
  std::erase_if(sizes, [](Size size) { return size.m * size.n > 20000; });
  std::ranges::stable_sort(sizes, {}, [](Size size) { return size.m * size.n; });
  size_t turn = 0;
  for (size_t kind = 1; kind < matrix_kind_names.size(); ++kind) {
    for (const Size size : {sizes.at(sizes.size() - 1), sizes[kind * 5 % sizes.size()]}) {
      Parameters p = variants[(turn + kind) % variants.size()];
      p.set_size(size);
      take_turn(p, turn++);
      p.batch = std::min<Index>(p.batch, 3);
      p.matrix_kind = static_cast<MatrixKind>(kind);
      check_tester(tester, p);
    }
  }
}

void sweep_empty_sizes(const Tester& tester) {
  for (Parameters p : option_variants(tester)) {
    for (const Size size : {Size{0, 3, 3}, Size{3, 0, 3}, Size{3, 3, 0}}) {
      p.set_size(size);
      p.nrhs = size.k;
      check_tester(tester, p);
    }
  }
}

void sweep_faults(const Tester& tester) {
  for (Parameters p : {option_variants(tester).front(), option_variants(tester).back()}) {
    p.set_size({9, 7, 8});
    set_layout(p, layouts - 1);
    p.try_faults = true;
    check_tester(tester, p);
  }
}

void sweep() {
  const Tester& tester = find_tester(Catch::getResultCapture().getCurrentTestName());
  sweep_variants(tester);
  sweep_special_scalars(tester);
  sweep_matrix_kinds(tester);
  sweep_empty_sizes(tester);
  sweep_faults(tester);
}

}  // namespace

void check_tester(const Tester& tester, const Parameters& parameters) {
  if (is_double(tester.routine.type) && !session().has_fp64()) return;
  std::string run = tester.routine.driver;
  for (const auto& [name, value] : tester.describe(parameters))
    run.append(" ").append(name).append("=").append(value);
  INFO(run << " offset=" << parameters.offset << " padding=" << parameters.padding << " align="
           << parameters.alignment << " scalars=" << static_cast<int>(parameters.scalars));
  const Outcome outcome = tester.run(parameters, queue());
  INFO(outcome.problem << "; error " << outcome.error);
  CHECK(outcome.ok());
}

void register_sweeps() {
  static std::deque<std::string> tags;  // Catch2 keeps references to them
  for (const Tester& tester : all_testers()) {
    tags.push_back(std::string("[sweep][") + tester.coverage.tag + ']');
    REGISTER_TEST_CASE(sweep, tester.routine.driver, tags.back());
  }
}

}  // namespace testing
