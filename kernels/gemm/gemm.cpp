#include "kernels/gemm/gemm.hpp"

#include <limits>
#include <tuple>

#include "kernels/emulation/emulation.hpp"
#include "kernels/gemm/engines.hpp"
#include "kernels/gemm/self_check.hpp"
#include "kernels/gemm/three_products.hpp"
#include "kernels/narrow/packed.hpp"

namespace tephra::kernels {
namespace {

Stairs stairs_of(const std::optional<Staircase>& staircase) {
  if (!staircase) return {};
  const bool is_in_a = staircase->factor == Side::left;
  return {Staircase::step, is_in_a, is_in_a == (staircase->uplo == Uplo::lower)};
}

template <class T>
Engine engine_for(Queue& q, const Product<T>& p) {
  // Partial sums in half precision would round more than once.
  const bool may_split = p.C.batch.count == 1 && !p.options.shapes && !is_one_of<T, Half>;
  static_assert(Staircase::step == NARROW_COLS);
  const bool has_steps = p.options.staircase || p.options.marked_tiles;
  const ProductShape shape{p.C.rows,
                           p.C.cols,
                           p.A.cols,
                           p.C.batch.count,
                           p.options.region,
                           q.device().compute_units - p.options.spare_units,
                           may_split && !p.A.batch.table && !has_steps,
                           has_steps ? Staircase::step : std::numeric_limits<Index>::max(),
                           is_complex<T> ? 4 : 1};
  return choose_engine(q.target(), precision_of<T>, defines<T>(), shape, form_of(p),
                       q.math_mode().tf32);
}

/// Groups that own scratch, or must leave units free, stay and take task after task.
template <class T>
Index groups_for(Queue& q, const Engine& engine, const GemmOptions& options, Index tasks) {
  if (engine.scratch_reals == 0)
    return options.spare_units > 0 ? std::min(tasks, engine.resident_groups) : tasks;
  // Their scratch lies in one buffer.
  const auto buffer_reals = static_cast<Index>(q.pool().largest_buffer() / sizeof(Real<T>));
  const Index fitting = std::max<Index>(1, buffer_reals / engine.scratch_reals);
  return std::min({tasks, engine.resident_groups, fitting});
}

template <class T>
void launch_tiles(Queue& q, const Engine& engine, const Product<T>& p, Index split_depth,
                  Index total_depth) {
  const Index tasks = engine.plan.grid.tiles() * p.C.batch.count;
  const Index groups = groups_for<T>(q, engine, p.options, tasks);
  std::optional<Workspace<Real<T>>> scratch;
  if (engine.scratch_reals > 0) scratch.emplace(q.pool(), groups * engine.scratch_reals);
  const GemmSchedule schedule{engine.plan.grid,
                              region_of(p.options.region),
                              stairs_of(p.options.staircase),
                              split_depth,
                              total_depth,
                              tasks,
                              groups};
  launch(q, engine.kernel, {groups, engine.items}, Buffers(p.A), Buffers(p.B), Buffers(p.C),
         p.options.shapes, p.options.marked_tiles, scratch ? scratch->buffer() : cl_mem{},
         GemmCall<Arithmetic<T>>{p.alpha, p.beta, layout_of(p.A), layout_of(p.B), layout_of(p.C),
                                 schedule});
}

/// Multiplies each stretch of k as one member of a batch, then adds the members up.
template <class T>
void launch_splits(Queue& q, const Engine& engine, const Product<T>& p) {
  const Index splits = engine.plan.splits, depth = engine.plan.split_depth;
  const auto stretches = [&](Matrix<const T> panel) {
    panel.cols = depth;
    panel.batch = {splits, depth * panel.col_stride};
    return panel;
  };
  const auto workspace = q.workspace<T>(p.C.rows * p.C.cols * splits);
  const auto partial = workspace.matrix(p.C.rows, p.C.cols, splits);
  GemmOptions options = p.options;
  if (options.region) options.region->symmetry = Symmetry::symmetric;  // alpha may be complex
  launch_tiles<T>(q, engine, {1, stretches(p.A), stretches(p.B), 0, partial, options}, depth,
                  p.A.cols);

  const Index items = q.tuning<T>().auxiliary.group_items;
  launch(q, {"gemm/sum_splits.cl", "sum_splits", defines<T>({{"ITEMS", items}})},
         {ceil_div(p.C.rows * p.C.cols, items), items}, p.alpha, partial, splits, p.beta, p.C,
         region_of(p.options.region));
}

template <class T>
void multiply(Queue& q, const Product<T>& p) {
  const Engine engine = engine_for(q, p);
  if (engine.variant && !passes_its_check(q.target(), engine.kernel, *engine.variant))
    return multiply(q, p);
  try {
    engine.plan.splits > 1 ? launch_splits(q, engine, p) : launch_tiles(q, engine, p, 0, p.A.cols);
  } catch (const Error& error) {
    if (!engine.variant) throw;
    give_up(q.target(), *engine.variant, error);
    multiply(q, p);
  }
}

/// The methods that first bring the operands into another form. Returns whether one was used.
template <class T>
bool try_with_copies(Queue& q, const Product<T>& p) {
  if (p.options.marked_tiles || p.options.shapes || p.A.cols == 0) return false;
  const bool is_whole = !p.options.staircase;
  if constexpr (is_one_of<T, float>) {
    if (is_whole && q.math_mode().tf32 == Tf32::paired && try_packed(q, p)) return true;
  }
  if constexpr (Scalar<T>) {
    if (is_whole && try_emulated(q, p)) return true;
  }
  if constexpr (is_complex<T>) {
    if (!takes_three_products(q, p.C, p.A.cols)) return false;
    gemm_3m<T>(q, p.alpha, p.A, transpose(p.B), p.beta, p.C, p.options);
    return true;
  } else if constexpr (is_double<T>) {
    return false;
  } else {
    const bool is_narrow =
        is_one_of<T, Half> || (rounds_to_tf32<T>(q) && p.A.cols >= least_tf32_depth);
    return is_whole && is_narrow && try_packed(q, p);
  }
}

}  // namespace

template <class T>
bool rounds_to_tf32(const Queue& q) {
  return q.math_mode().tf32 == Tf32::rounded &&
         q.device().profile.engine_for(precision_of<T>, Tf32::rounded) != nullptr;
}

template <class T>
void gemm(Queue& q, Arithmetic<T> alpha, Matrix<const T> A, Matrix<const T> B, Arithmetic<T> beta,
          Matrix<T> C, GemmOptions options) {
  if (C.conjugated) {
    return gemm<T>(q, conjugate(alpha), conjugate(A), conjugate(B), conjugate(beta), conjugate(C),
                   options);
  }
  if (!C.is_column_major()) {
    if (options.region) options.region->uplo = flip(options.region->uplo);
    if (auto& stairs = options.staircase)
      stairs = {stairs->factor == Side::left ? Side::right : Side::left, flip(stairs->uplo)};
    std::tie(A, B, C) = std::tuple(transpose(B), transpose(A), transpose(C));
  }
  const Product<T> product{alpha, A, transpose(B), beta, C, options};
  if (!try_with_copies(q, product)) multiply(q, product);
}

#define INSTANTIATE(T)                                                                          \
  template bool rounds_to_tf32<T>(const Queue&);                                                \
  template void gemm<T>(Queue&, Arithmetic<T>, Matrix<const T>, Matrix<const T>, Arithmetic<T>, \
                        Matrix<T>, GemmOptions);
FOR_EACH_SCALAR(INSTANTIATE)
INSTANTIATE(Half)

}  // namespace tephra::kernels
