#include "kernels/level1/reduce.hpp"

#include <optional>

#include "kernels/level1/packet.hpp"

namespace tephra::kernels {
namespace {

/// No Partial of the kernels is larger.
constexpr Index partial_bytes = 32;

template <Scalar T, class Result>
void reduce(Queue& q, const char* file, Vector<const T> x, std::optional<Vector<const T>> y,
            Real<T> parameter, Vector<Result> result) {
  Deal deal = deal_out<T>(q, y ? &Level1Tuning::dot : &Level1Tuning::reduction, x.size);
  deal.macros.add({{"READS_Y", y.has_value()}, {"RESULT_BYTES", sizeof(Result)}});
  const auto partials = q.workspace<char>(deal.grid.groups * partial_bytes);
  const auto pass = [&](Grid grid, Vector<const T> first, Vector<const T> second, Index gathered) {
    launch(q, {file, "reduce", deal.macros}, grid, deal.tiles, first, second, parameter,
           partials.buffer(), static_cast<cl_int>(gathered), grid.groups == 1, result);
  };
  if (x.empty()) return pass(deal.grid, {}, {}, 0);  // its buffer may be anything
  pass(deal.grid, x, y.value_or(x), 0);
  if (deal.grid.groups > 1) pass({1, deal.grid.items}, {}, {}, deal.grid.groups);
}

}  // namespace

template <Scalar T>
void dot(Queue& q, Vector<const T> x, Vector<const T> y, Vector<T> result) {
  reduce<T>(q, "level1/dot.cl", x, y, 0, result);
}

template <std::floating_point Result>
void wide_dot(Queue& q, float addend, Vector<const float> x, Vector<const float> y,
              Vector<Result> result) {
  reduce<float>(q, "level1/wide_dot.cl", x, y, addend, result);
}

template <Scalar T>
void nrm2(Queue& q, Vector<const T> x, Vector<Real<T>> result) {
  reduce<T>(q, "level1/nrm2.cl", x, std::nullopt, 0, result);
}

template <Scalar T>
void asum(Queue& q, Vector<const T> x, Vector<Real<T>> result) {
  reduce<T>(q, "level1/asum.cl", x, std::nullopt, 0, result);
}

template <Scalar T>
void iamax(Queue& q, Vector<const T> x, Vector<magma_int_t> result) {
  reduce<T>(q, "level1/extremum.cl", x, std::nullopt, 1, result);
}

template <Scalar T>
void iamin(Queue& q, Vector<const T> x, Vector<magma_int_t> result) {
  reduce<T>(q, "level1/extremum.cl", x, std::nullopt, -1, result);
}

#define INSTANTIATE(T)                                                       \
  template void dot<T>(Queue&, Vector<const T>, Vector<const T>, Vector<T>); \
  template void nrm2<T>(Queue&, Vector<const T>, Vector<Real<T>>);           \
  template void asum<T>(Queue&, Vector<const T>, Vector<Real<T>>);           \
  template void iamax<T>(Queue&, Vector<const T>, Vector<magma_int_t>);      \
  template void iamin<T>(Queue&, Vector<const T>, Vector<magma_int_t>);
FOR_EACH_SCALAR(INSTANTIATE)
template void wide_dot(Queue&, float, Vector<const float>, Vector<const float>, Vector<float>);
template void wide_dot(Queue&, float, Vector<const float>, Vector<const float>, Vector<double>);

}  // namespace tephra::kernels
