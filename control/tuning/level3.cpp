#include "control/tuning/level3.hpp"

#include <algorithm>

namespace tephra {
namespace {

std::vector<GemmTile> portable_tiles(const Device& device, Precision precision) {
  if (device.profile.has_ample_registers && precision == Precision::s) {
    return {{128, 128, 8, 16, 8, 2, 2, 100},
            {64, 64, 16, 4, 4, 2, 4, 65},
            {16, 16, 16, 2, 2, 2, 16, 20}};
  }
  switch (precision) {
    case Precision::h:
    case Precision::s:
      return {{128, 128, 8, 8, 8, 2, 2, 100},
              {64, 64, 16, 4, 4, 2, 4, 65},
              {16, 16, 16, 2, 2, 2, 16, 20}};
    case Precision::d:
    case Precision::c:
      return {
          {128, 64, 8, 8, 4, 2, 2, 100}, {32, 32, 8, 4, 4, 2, 8, 65}, {16, 16, 8, 2, 2, 2, 16, 30}};
    case Precision::z:
      return {{64, 64, 8, 4, 4, 2, 2, 100}, {16, 16, 8, 2, 2, 2, 16, 50}};
  }
  return {};
}

PackedBlocking packed_blocking(const Device& device, Precision precision) {
  const Index real_bytes = is_double_precision(precision) ? 8 : 4;
  const Index reals = reals_of(precision);
  const Index vector_length = std::clamp<Index>(device.vector_bytes, 16, 64) / real_bytes;
  return {.vector_length = vector_length,
          .micro_vectors = 2,
          .micro_cols = 6,
          .block_rows = 768 / real_bytes / reals,
          .depth = 256 / reals,
          .tile = 768};
}

TriangularBlock triangular_block(const Device& device) {
  if (device.runs_cpu_kernels()) return {.strips = 1, .strip_rows = 48, .columns = 16};
  if (device.has_small_groups()) {
    return {.strips = 4, .strip_rows = 8, .columns = 16};
  }
  return {.strips = 16, .strip_rows = 8, .columns = device.profile.has_ample_registers ? 32 : 16};
}

}  // namespace

Level3Tuning level3_tuning(const Device& device, Precision precision) {
  const auto tiles_in = [&](Tf32 mode) {
    const MatrixEngine* const engine = device.profile.engine_for(precision, mode);
    return engine != nullptr ? engine->tiles : std::vector<GemmTile>{};
  };
  const bool has_registers = device.profile.has_ample_registers;
  return {
      .matrix_tiles = tiles_in(Tf32::off),
      .tf32_tiles = tiles_in(Tf32::rounded),
      .portable_tiles = portable_tiles(device, precision),
      .packed = packed_blocking(device, precision),
      .triangular = triangular_block(device),
      .triangular_product = has_registers ? TriangularBlock{8, 8, 16} : triangular_block(device),
      .item_columns =
          has_registers && !device.runs_cpu_kernels() && precision != Precision::z ? 2 : 1,
      .mirror_panel = has_registers ? 2048 : 256,
      .three_products_from = has_registers ? 1024 : 128,
      .staircase_from = device.compute_units >= 64 ? 1024 : 256,
      .side_by_side = device.runs_cpu_kernels()    ? 2
                      : device.compute_units >= 64 ? 16
                                                   : 4};
}

}  // namespace tephra
