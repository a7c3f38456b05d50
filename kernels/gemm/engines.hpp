// The multiply engines: which to use, and how to build and launch it.
#pragma once

#include "control/programs/program_cache.hpp"
#include "kernels/gemm/plan.hpp"
#include "kernels/launch.hpp"

namespace tephra::kernels {

/// Shorter products gain nothing from TF32, and would show its errors most.
constexpr Index least_tf32_depth = 128;

/// What the matrix engine is compiled for, since it copies operands as they lie.
struct OperandForm {
  bool a_depth_major, b_depth_major;
  bool opposite_conjugation;  ///< exactly one of A and B is conjugated
  bool aligned;               ///< every column or row of both starts at a multiple of 16 bytes
};

template <class In, class Out>
OperandForm form_of(const Product<In, Out>& p) {
  const auto is_aligned = [](Matrix<const In> A) {
    const Index ld = A.is_column_major() ? A.col_stride : A.row_stride;
    const Index starts = A.offset | ld | (A.batch.count > 1 || A.batch.table ? A.batch.stride : 0);
    return starts * Index{sizeof(In)} % 16 == 0;
  };
  return {!p.A.is_column_major(), !p.B.is_column_major(), p.A.conjugated != p.B.conjugated,
          is_aligned(p.A) && is_aligned(p.B)};
}

/// One kernel of a matrix engine.
struct Variant {
  size_t engine, tile;  ///< their places in the profile, and among the tiles in force
  OperandForm form;
};

struct Engine {
  KernelSpec kernel;
  Plan plan;
  Index items;
  Index resident_groups;             ///< that fill the compute units of the shape
  Index scratch_reals = 0;           ///< for each group
  std::optional<Variant> variant{};  ///< for a matrix engine
};

/// The tiles in force. `tunings` has one for each Precision.
const std::vector<GemmTile>& tiles_of(const MatrixEngine& engine, const Device& device,
                                      const std::vector<Tuning>& tunings);

KernelSpec kernel_of(const MatrixEngine& engine, const GemmTile& tile, OperandForm form);

/// It takes no tile that is ruled out, but may take a kernel that is not yet checked.
/// `scalar` holds the macros of the precision.
Engine choose_engine(const Target& target, Precision precision, Defines scalar,
                     const ProductShape& shape, OperandForm form, Tf32 tf32);

}  // namespace tephra::kernels
