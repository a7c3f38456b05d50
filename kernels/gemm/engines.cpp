#include "kernels/gemm/engines.hpp"

#include <numeric>

#include "control/tuning/tile_sizes.hpp"
#include "kernels/gemm/packed_shared.cl"
#include "kernels/narrow/images.hpp"

namespace tephra::kernels {
namespace {

Defines& add_tile(Defines& macros, const GemmTile& tile) {
  return macros.add({{"ROWS", tile.rows},
                     {"COLS", tile.cols},
                     {"DEPTH", tile.depth},
                     {"PART_ROWS", tile.part_rows},
                     {"PART_COLS", tile.part_cols},
                     {"STAGES", tile.stages}});
}

struct MatrixPlan {
  Variant variant;
  GpuPlan plan;
};

/// The first engine of this mode that has a tile for the shape.
std::optional<MatrixPlan> first_plan(const Target& target, Precision precision, Tf32 mode,
                                     const ProductShape& shape, OperandForm form) {
  const std::vector<MatrixEngine>& engines = target.device.profile.engines;
  for (size_t e = 0; e < engines.size(); ++e) {
    if (engines[e].precision != precision || engines[e].mode != mode ||
        engines[e].narrow != Narrow::none)
      continue;
    const auto& tiles = tiles_of(engines[e], target.device, target.tuning);
    const unsigned dropped = target.dropped_tiles[e];
    const auto plan = plan_for_gpu(shape, tiles, [&](const GemmTile& tile) {
      return (dropped >> (&tile - tiles.data()) & 1) == 0 &&
             engines[e].unit.lanes * parts_of(tile) <= target.device.max_group_items;
    });
    if (plan) return {{{e, plan->place, form}, *plan}};
  }
  return std::nullopt;
}

std::optional<Engine> matrix_engine(const Target& target, Precision precision,
                                    const ProductShape& shape, OperandForm form, Tf32 tf32) {
  auto best = first_plan(target, precision, Tf32::off, shape, form);
  if (tf32 != Tf32::off && shape.k >= least_tf32_depth) {
    const auto other = first_plan(target, precision, tf32, shape, form);
    if (other && (!best || other->plan.time < best->plan.time)) best = other;
  }
  if (!best) return std::nullopt;
  const MatrixEngine& engine = target.device.profile.engines[best->variant.engine];
  const GemmTile& tile = best->plan.tile;
  return Engine{.kernel = kernel_of(engine, tile, form),
                .plan = best->plan.plan,
                .items = engine.unit.lanes * parts_of(tile),
                .resident_groups = shape.compute_units * tile.resident,
                .variant = best->variant};
}

Engine portable_engine(const Device& device, const Level3Tuning& tuning, Precision precision,
                       Defines& macros, const ProductShape& shape) {
  const auto best =
      plan_for_gpu(shape, tuning.portable_tiles, [&device, precision](const GemmTile& tile) {
        return fits_portably(tile, device, precision);
      });
  if (!best) {
    throw Error(MAGMA_ERR_NOT_SUPPORTED,
                text("the work-groups of ", device.name,
                     " are too small for the GPU kernels; set TEPHRA_KERNELS=cpu"));
  }
  const auto& [tile, plan, time, place] = *best;
  return {.kernel = {"gemm/portable_engine.cl", "gemm", add_tile(macros, tile)},
          .plan = plan,
          .items = parts_of(tile),
          .resident_groups = shape.compute_units * tile.resident};
}

Index packed_scratch(const PackedBlocking& blocking, const Plan& plan, Index reals) {
  return PACKED_A_REALS(blocking.block_rows, blocking.depth, reals) +
         PACKED_B_REALS(plan.grid, blocking.depth, reals) +
         SUM_REALS(plan.grid, plan.split_depth, blocking.depth, reals);
}

Engine packed_engine(const Level3Tuning& tuning, Precision precision, Defines& macros,
                     const ProductShape& shape) {
  const PackedBlocking& blocking = tuning.packed;
  const Index scalar_reals = reals_of(precision);
  const Index micro_rows = blocking.micro_vectors * blocking.vector_length / scalar_reals;
  const Plan plan = plan_for_cpu(shape, blocking.tile, std::lcm(micro_rows, blocking.micro_cols));
  macros.add({{"VECTOR_LENGTH", blocking.vector_length},
              {"MICRO_VECTORS", blocking.micro_vectors},
              {"MICRO_COLS", blocking.micro_cols},
              {"BLOCK_ROWS", blocking.block_rows},
              {"DEPTH", blocking.depth}});
  return {.kernel = {"gemm/packed_engine.cl", "gemm", macros},
          .plan = plan,
          .items = 1,
          .resident_groups = shape.compute_units,
          .scratch_reals = packed_scratch(blocking, plan, scalar_reals)};
}

}  // namespace

const std::vector<GemmTile>& tiles_of(const MatrixEngine& engine, const Device& device,
                                      const std::vector<Tuning>& tunings) {
  const bool is_tunable = engine.mode != Tf32::split &&
                          &engine == device.profile.engine_for(engine.precision, engine.mode);
  if (!is_tunable) return engine.tiles;
  const Level3Tuning& tuning = tunings[static_cast<size_t>(engine.precision)].level3;
  return engine.mode == Tf32::off ? tuning.matrix_tiles : tuning.tf32_tiles;
}

KernelSpec kernel_of(const MatrixEngine& engine, const GemmTile& tile, OperandForm form) {
  const Precision precision = engine.precision;
  if (engine.narrow != Narrow::none) {
    const Defines macros{{"IS_DOUBLE", 0},
                         {"IS_COMPLEX", 0},
                         {"IS_RESIDUE", engine.narrow == Narrow::residues},
                         {"IS_INTEGER", engine.narrow == Narrow::integers},
                         {"IS_BFLOAT", engine.narrow == Narrow::bfloat16},
                         {"IS_HALF", engine.narrow == Narrow::half},
                         {"TF32_PARTS", engine.narrow == Narrow::tf32},
                         {"A_SOURCE", static_cast<Index>(source_for(engine, form.a_depth_major))},
                         {"B_SOURCE", static_cast<Index>(source_for(engine, form.b_depth_major))},
                         {"STAGES", tile.stages},
                         {"UNIT_LANES", engine.unit.lanes}};
    return {engine.file, "gemm", macros, engine.options, engine.retarget};
  }
  // Operands that pass through registers are conjugated there, and those that lie by columns are
  // read an element at a time. Fewer forms then need a kernel of their own.
  if (!engine.copies_asynchronously()) {
    form.opposite_conjugation = false;
    form.aligned = form.aligned || !(form.a_depth_major || form.b_depth_major);
  }
  Defines macros{{"IS_DOUBLE", is_double_precision(precision)},
                 {"IS_COMPLEX", is_complex_precision(precision)},
                 {"IS_HALF", precision == Precision::h}};
  add_tile(macros, tile)
      .add({{"A_DEPTH_MAJOR", form.a_depth_major},
            {"B_DEPTH_MAJOR", form.b_depth_major},
            {"OPPOSITE_CONJUGATION", form.opposite_conjugation},
            {"COPY_BYTES", form.aligned ? 16 : bytes_of(precision)},
            {"TF32_PARTS", engine.mode == Tf32::split ? 2 : engine.mode == Tf32::rounded},
            {"UNIT_ROWS", engine.unit.m},
            {"UNIT_LANES", engine.unit.lanes}});
  return {engine.file, "gemm", macros, engine.options};
}

Engine choose_engine(const Target& target, Precision precision, Defines scalar,
                     const ProductShape& shape, OperandForm form, Tf32 tf32) {
  const Level3Tuning& tuning = target.tuning[static_cast<size_t>(precision)].level3;
  if (target.device.runs_cpu_kernels()) return packed_engine(tuning, precision, scalar, shape);
  if (auto engine = matrix_engine(target, precision, shape, form, tf32)) return *engine;
  return portable_engine(target.device, tuning, precision, scalar, shape);
}

}  // namespace tephra::kernels
