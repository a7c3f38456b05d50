#include "kernels/jacobi/jacobi.hpp"

#include <cmath>
#include <optional>

namespace tephra::kernels {
namespace {

#include "kernels/jacobi/jacobi_shared.cl"

template <class R>
Limits<R> limits_for(Index rows, Index cols) {
  constexpr R roundoff = std::numeric_limits<R>::epsilon() / 2;
  // Safely above the rounding error of an inner product, or the sweeps would chase noise.
  const R cosine = roundoff * (4 + std::sqrt(static_cast<R>(rows)) / 2);
  // Rotations that are not large change another pair's cosine by less than the roundoff in all.
  return {cosine * cosine, roundoff / static_cast<R>(cols), 100};
}

struct Seating {
  JacobiShape shape;
  Index members;  ///< in a group
};

/// The cheapest way to hold members in registers, if there is one.
std::optional<Seating> seating_for(const SpectraTuning& tuning, Index height, Index rotation_height,
                                   Index cols) {
  const auto group_cost = [&](JacobiShape shape) {
    return shape.items * (shape.rows + tuning.rotation_rows);
  };
  std::optional<Seating> best;
  for (const JacobiShape shape : tuning.jacobi_shapes) {
    const Index lanes = ceil_div(height, shape.rows) + ceil_div(rotation_height, shape.rows);
    const Index members = shape.items / (lanes * ceil_div(cols, 2));
    if (members == 0) continue;
    if (!best || group_cost(shape) * best->members < group_cost(best->shape) * members)
      best = {shape, members};
  }
  return best;
}

}  // namespace

template <Scalar T>
bool jacobi_fits_registers(const Queue& q, Index height, Index rotation_rows, Index cols) {
  return seating_for(q.tuning<T>().spectra, height, rotation_rows, cols).has_value();
}

template <Scalar T>
Jacobi<T>::Jacobi(Queue& q, Index cols, Vector<cl_int> info)
    : q_(q),
      info_(info),
      members_(info.batch.count),
      items_(q.tuning<T>().spectra.items),
      notes_(q.pool(), members_ * Index{sizeof(Notes) / sizeof(cl_int)}),
      places_(q.pool(), members_ * cols),
      scratch_(q.pool(), members_ * 2 * cols) {}

template <Scalar T>
template <class... Arguments>
void Jacobi<T>::on_each_member(std::string_view file, const char* name,
                               const Arguments&... arguments) const {
  launch(q_, {file, name, defines<T>({{"ITEMS", items_}})}, {members_, items_}, arguments...);
}

template <Scalar T>
void Jacobi<T>::prepare(Matrix<const T> A, Matrix<T> W) const {
  on_each_member("jacobi/prepare.cl", "prepare", A, false, W, W, notes_.buffer(), info_);
}

template <Scalar T>
void Jacobi<T>::prepare_hermitian(Matrix<const T> A, Matrix<T> W, Matrix<T> full) const {
  on_each_member("jacobi/prepare.cl", "prepare", A, true, W, full, notes_.buffer(), info_);
}

template <Scalar T>
void Jacobi<T>::sweep(Matrix<T> W, Index height) const {
  if (W.cols < 2) return;
  if (const auto seating = seating_for(q_.tuning<T>().spectra, height, W.rows - height, W.cols)) {
    const auto [items, rows] = seating->shape;
    launch(q_,
           {"jacobi/sweep_registers.cl", "sweep", defines<T>({{"ITEMS", items}, {"ROWS", rows}})},
           {ceil_div(members_, seating->members), items}, W, height, members_,
           limits_for<Real<T>>(height, W.cols), info_);
  } else {
    const SpectraTuning& tuning = q_.tuning<T>().spectra;
    launch(q_,
           {"jacobi/sweep_memory.cl", "sweep",
            defines<T>({{"ITEMS", tuning.sweep_items}, {"LANES", tuning.sweep_lanes}})},
           {members_, tuning.sweep_items}, W, height, limits_for<Real<T>>(height, W.cols), info_);
  }
}

template <Scalar T>
void Jacobi<T>::finish(Matrix<T> W, Index height, Vector<Real<T>> values, Matrix<T> U,
                       Matrix<T> V) const {
  on_each_member("jacobi/finish.cl", "finish", W, height, false, W, notes_.buffer(),
                 scratch_.buffer(), places_.buffer(), values, U, V, info_);
  if (U.cols > 0) on_each_member("jacobi/complete.cl", "complete", U, W, notes_.buffer());
}

template <Scalar T>
void Jacobi<T>::finish_hermitian(Matrix<const T> W, Matrix<const T> product, Vector<Real<T>> values,
                                 Matrix<T> Z) const {
  on_each_member("jacobi/finish.cl", "finish", W, W.rows, true, product, notes_.buffer(),
                 scratch_.buffer(), places_.buffer(), values, Z, Z.col_block({0, 0}), info_);
}

#define INSTANTIATE(T)                                                       \
  template bool jacobi_fits_registers<T>(const Queue&, Index, Index, Index); \
  template class Jacobi<T>;
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
