// Operands in the form that the engines for narrow types read, and the launch of those engines.
#pragma once

#include "kernels/gemm/engines.hpp"
#include "kernels/narrow/blocks.hpp"

namespace tephra::kernels {

#include "kernels/narrow/narrow_shared.cl"

/// Only elements of two bytes can be read across their lines.
inline Source source_for(const MatrixEngine& engine, bool is_depth_major) {
  const bool has_two_bytes = engine.narrow == Narrow::half || engine.narrow == Narrow::bfloat16;
  if (!engine.reads_in_place) return Source::from_image;
  return is_depth_major  ? Source::by_lines
         : has_two_bytes ? Source::across_lines
                         : Source::from_image;
}

/// What an image is of: A or B, which the `factor` names, for a C whose elements have so many
/// bytes.
struct ImageKind {
  Side factor;
  Index result_bytes, planes = 1;

  ImageShape shape(Index lines, Index line_bytes) const;
};

/// A or B for an engine: an image, or else the matrix itself with the shape that its image would
/// have.
struct Factor {
  cl_mem buffer;
  ImageShape shape;
  Layout in_place{};
};

/// Workspace for an image.
class Image {
 public:
  /// For up to so many lines of so many bytes.
  Image(Queue& q, ImageKind kind, Index lines, Index line_bytes);

  /// Launches a kernel that writes it, and takes X, the `first` arguments, the image and its shape,
  /// and the `last`. X's rows are the lines.
  template <class T, class... First, class... Last>
  void write(const KernelSpec& kernel, Matrix<const T> X, Index element_bytes,
             std::tuple<First...> first, const Last&... last) {
    shape_ = kind_.shape(X.rows, X.cols * element_bytes);
    const Grid grid{Index{shape_.lines} / PACKED_LINES * shape_.stages,
                    Index{PACKED_LINES} * STAGE_PIECES};
    std::apply(
        [&](const First&... all) {
          launch(q_, kernel, grid, X, all..., memory_.buffer(), shape_, last...);
        },
        first);
  }

  Factor factor() const { return {memory_.buffer(), shape_}; }

 private:
  Queue& q_;
  ImageKind kind_;
  ImageShape shape_;
  Workspace<cl_uchar> memory_;
};

/// The first engine for such operands that is not ruled out, whether it is checked or not. One that
/// reads in place needs an aligned form.
const MatrixEngine* candidate_for(const Queue& q, Narrow operands, OperandForm form = {});

/// The first that passes its check, or null.
const MatrixEngine* checked_engine_for(Queue& q, Narrow operands, OperandForm form = {});

/// A product through images, as far as its time depends on it.
struct NarrowWork {
  Index rows, cols, line_bytes, planes;
  Index launches, moved_bytes;  ///< beside the engine's own
  bool is_triangle;
};

/// In cycles of the device's clock.
double cycles_for(const Device& device, const MatrixEngine& engine, const NarrowWork& work);

/// Multiplies those planes of two factors into C. `job` gives what becomes of the sums. `scratch`
/// has the failures of an emulated product, or room for the maps of an engine that reads in place.
void multiply_factors(Queue& q, const MatrixEngine& engine, OperandForm form, const Factor& A,
                      const Factor& B, Range planes, Buffers C, NarrowJob job,
                      const GemmOptions& options, cl_mem scratch);

}  // namespace tephra::kernels
