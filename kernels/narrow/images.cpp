#include "kernels/narrow/images.hpp"

#include <bit>

#include "kernels/gemm/self_check.hpp"

namespace tephra::kernels {
namespace {

constexpr Index stage_bytes = Index{STAGE_PIECES} * PIECE_BYTES;

size_t place_of(const Queue& q, const MatrixEngine& engine) {
  return static_cast<size_t>(&engine - q.device().profile.engines.data());
}

}  // namespace

ImageShape ImageKind::shape(Index lines, Index line_bytes) const {
  const int tile_lines = factor == Side::left ? NARROW_ROWS : NARROW_COLS;
  const Index run = factor == Side::left ? PIECE_BYTES / result_bytes : 2;
  return {tile_lines, narrow(round_up(lines, tile_lines)),
          narrow(ceil_div(line_bytes, stage_bytes)), narrow(planes),
          std::countr_zero(static_cast<size_t>(run))};
}

Image::Image(Queue& q, ImageKind kind, Index lines, Index line_bytes)
    : q_(q),
      kind_(kind),
      shape_(kind.shape(lines, line_bytes)),
      memory_(q.pool(), stage_bytes * shape_.stages * shape_.lines * shape_.planes) {}

const MatrixEngine* candidate_for(const Queue& q, Narrow operands, OperandForm form) {
  for (const MatrixEngine& engine : q.device().profile.engines) {
    if (engine.narrow == operands && q.target().dropped_tiles[place_of(q, engine)] == 0 &&
        engine.narrow_items <= q.device().max_group_items &&
        (form.aligned || !engine.reads_in_place))
      return &engine;
  }
  return nullptr;
}

const MatrixEngine* checked_engine_for(Queue& q, Narrow operands, OperandForm form) {
  for (;;) {
    const MatrixEngine* const engine = candidate_for(q, operands, form);
    if (engine == nullptr) return nullptr;
    const Variant variant{place_of(q, *engine), 0, form};
    if (passes_its_check(q.target(), kernel_of(*engine, engine->tiles[0], form), variant))
      return engine;
  }
}

double cycles_for(const Device& device, const MatrixEngine& engine, const NarrowWork& work) {
  constexpr Index launch_cycles = 10000, task_bytes = 2 * stage_bytes;
  const Index all = ceil_div(work.rows, NARROW_ROWS) * ceil_div(work.cols, NARROW_COLS);
  const Index tiles = work.is_triangle ? ceil_div(all, 2) : all, units = device.compute_units;
  // The first plane has a launch of its own.
  const Index rounds = ceil_div(tiles, units) + ceil_div(tiles * (work.planes - 1), units);
  const Index task = Index{NARROW_ROWS} * NARROW_COLS *
                     (round_up(work.line_bytes, stage_bytes) + task_bytes) / engine.tiles[0].rate;
  return static_cast<double>(rounds) * static_cast<double>(task) +
         static_cast<double>(work.launches * launch_cycles) +
         static_cast<double>(work.moved_bytes) /
             (device.profile.rates.unit_bytes * static_cast<double>(units));
}

void multiply_factors(Queue& q, const MatrixEngine& engine, OperandForm form, const Factor& A,
                      const Factor& B, Range planes, Buffers C, NarrowJob job,
                      const GemmOptions& options, cl_mem scratch) {
  job.grid = tile_grid(job.C.rows, job.C.cols, options.region, NARROW_ROWS, NARROW_COLS);
  job.region = region_of(options.region);
  std::tie(job.A, job.A_in_place) = std::pair(A.shape, A.in_place);
  std::tie(job.B, job.B_in_place) = std::pair(B.shape, B.in_place);
  job.first_plane = narrow(planes.begin);
  job.tasks = narrow(job.grid.tiles() * planes.size());
  job.groups = narrow(std::min<Index>(job.tasks, q.device().compute_units - options.spare_units));
  launch(q, kernel_of(engine, engine.tiles[0], form), {job.groups, engine.narrow_items}, A.buffer,
         B.buffer, C, scratch, job);
}

}  // namespace tephra::kernels
