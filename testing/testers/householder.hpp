// What the testers of reflectors and least squares share.
#pragma once

#include <algorithm>
#include <numeric>

#include "testing/harness/tester.hpp"

namespace testing {

/// Complex routines take no plain transpose, and the host's real ones no conjugate one.
inline magma_trans_t unitary_op(const Case& c) {
  if (c.transA == MagmaNoTrans) return MagmaNoTrans;
  return is_complex(c.type) ? MagmaConjTrans : MagmaTrans;
}
inline magma_trans_t device_op(const Case& c) {
  return is_complex(c.type) ? unitary_op(c) : c.transA;
}

/// Enough for the host library's blocked code.
inline Index ample_lwork(const Case& c) { return 64 * (c.m + c.n + c.nrhs + 130); }

inline Operand& filled(Operand& operand, const Dense& values) {
  return operand.transform([&](Index i, Index j, Value) { return values(i, j); });
}

/// zgeqrf or zungqr, whose sizes come first. Real values stay real.
inline void on_reflectors(const char* name, Arguments sizes, Dense& A, Dense& tau) {
  Dense work(64 * (A.cols + 1), 1);
  const auto data = [](Dense& X) { return Argument::host_pointer(X.values.data()); };
  sizes.insert(sizes.end(), {data(A), std::max<Index>(1, A.rows), data(tau), data(work), work.rows,
                             Argument::info()});
  call_fortran(name, Type::z, sizes, 0, Returns::nothing);
}

/// Adds what ends the arguments of geqp3 and gelsy.
inline Arguments with_work(Case& c, Arguments arguments) {
  Operand& work = c.host_work(c.type, ample_lwork(c));
  arguments.insert(arguments.end(), {work, Argument::length(work)});
  if (is_complex(c.type)) {
    arguments.emplace_back(
        Argument::host_pointer(c.host_work(real_type(c.type), 2 * c.n).host_data(0)));
  }
  arguments.push_back(Argument::info());
  return arguments;
}

/// jpvt from 0, or nothing if it is no permutation.
inline std::vector<Index> permutation_of(Case& c, const Operand& jpvt) {
  std::vector<Index> order, all(static_cast<size_t>(c.n));
  std::iota(all.begin(), all.end(), 0);
  for (const Index j : all) order.push_back(static_cast<Index>(jpvt.result(j).real()) - 1);
  c.require(std::ranges::is_permutation(order, all), "jpvt is not a permutation");
  return c.outcome.ok() ? order : std::vector<Index>{};
}

}  // namespace testing
