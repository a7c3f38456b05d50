#include "kernels/narrow/packed.hpp"

#include "control/transfer/host_matrix.hpp"
#include "control/tuning/narrow.hpp"
#include "kernels/gemm/by_columns.hpp"

namespace tephra::kernels {
namespace {

constexpr Index widest_block = 16384;

/// A tensor map's stride has 40 bits and no sign, and its start must be known.
template <class In>
bool fits_a_map(Matrix<const In> X) {
  const Index stride = X.is_column_major() ? X.col_stride : X.row_stride;
  return !X.batch.table && stride > 0 && stride < (Index{1} << 40) / Index{sizeof(In)};
}

/// A or B of a product, block by block.
template <class In, class Out>
class Feed {
 public:
  Feed(const MatrixEngine& engine, Side factor, bool is_depth_major)
      : kind_{factor, sizeof(Out)},
        is_paired_(is_one_of<In, float> && engine.narrow == Narrow::bfloat16),
        is_copied_(source_for(engine, is_depth_major) == Source::from_image) {}

  /// For each element, as the engine reads it. A float in a pair takes part in three products.
  Index bytes() const { return is_paired_ ? 3 * sizeof(Bfloat16) : sizeof(In); }
  Index copied_bytes() const { return is_copied_ ? bytes() : 0; }

  void make_room(Queue& q, Index lines, Index depth) {
    if (is_copied_) image_.emplace(q, kind_, lines, depth * bytes());
  }

  Factor with(Matrix<const In> X) {
    if (!image_) return {X.buffer, kind_.shape(X.rows, X.cols * bytes()), layout_of(X)};
    const Defines macros = defines<float>({{"WORD_BYTES", sizeof(In)}, {"IS_PAIRED", is_paired_}});
    image_->write({"narrow/pack.cl", "pack", macros}, X, bytes(), std::tuple());
    return image_->factor();
  }

 private:
  ImageKind kind_;
  bool is_paired_, is_copied_;
  std::optional<Image> image_;
};

template <class In, class Out>
bool pays(const Queue& q, const MatrixEngine& engine, const Product<In, Out>& p) {
  if (!is_one_of<In, Half, float> || forces_narrow_engines()) return true;
  const OperandForm form = form_of(p);
  const Feed<In, Out> A(engine, Side::left, form.a_depth_major),
      B(engine, Side::right, form.b_depth_major);
  const Index m = p.C.rows, n = p.C.cols, k = p.A.cols;
  const Index launches = (A.copied_bytes() > 0) + (B.copied_bytes() > 0);
  const Index moved = 2 * k * (m * A.copied_bytes() + n * B.copied_bytes());
  const bool is_triangle = p.options.region.has_value();
  const double products = static_cast<double>(m * n) * static_cast<double>(k * A.bytes()) /
                          static_cast<double>(engine.tiles[0].rate * q.device().compute_units);
  // The engine that would serve otherwise reaches about this share of that rate.
  const double share = A.bytes() > Index{sizeof(In)} ? 0.25 : 0.6;
  return cycles_for(q.device(), engine, {m, n, k * A.bytes(), 1, launches, moved, is_triangle}) <
         products / (is_triangle ? 2 : 1) / share;
}

/// X as floats, which lie the same way round.
template <class In>
Matrix<float> widened(Queue& q, Matrix<const In> X, const DeviceMatrix<float>& room) {
  const Op op = X.is_column_major() ? Op::none : Op::transpose;
  X = apply(op, X);
  const auto Y = room.reshaped(X.rows, X.cols);
  launch_by_columns<float>(
      q, {"narrow/widen.cl", "widen", defines<float>({{"IS_INTEGER", is_one_of<In, std::int8_t>}})},
      Y, X, Y);
  return apply(op, Y);
}

template <class In, class Out>
void multiply_widened(Queue& q, const Product<In, Out>& whole) {
  // No longer sum of products of bytes is sure to be exact in a float.
  constexpr Index depth = 1024, side = 4096;
  constexpr bool is_integer = is_one_of<Out, std::int32_t>;
  constexpr BlockSizes least{NARROW_ROWS, NARROW_COLS, NARROW_COLS};
  const BlockSizes sizes = fitting_blocks(q, {whole.C.rows, whole.C.cols, whole.A.cols},
                                          {side, side, depth}, least, {4, is_integer ? 4 : 0})
                               .value_or(least);
  const DeviceMatrix<float> left(q, sizes.rows, sizes.depth), right(q, sizes.cols, sizes.depth);
  const DeviceMatrix<float> sums(q, is_integer ? sizes.rows : 0, sizes.cols);
  const FinerProducts whatever_the_mode;
  Matrix<float> B;
  for_each_block(
      whole, sizes, [&](Matrix<const In> block) { B = transpose(widened(q, block, right)); },
      [&](const Product<In, Out>& p) {
        const auto A = widened(q, p.A, left);
        if constexpr (is_integer) {
          const auto P = sums.corner(p.C.rows, p.C.cols);
          gemm<float>(q, 1, A, B, 0, P);
          launch_by_columns<float>(q, {"narrow/add_integers.cl", "add_integers", defines<float>()},
                                   P, p.alpha, P, p.beta, p.C);
        } else {
          gemm<float>(q, p.alpha, A, B, p.beta, p.C);
        }
      });
}

template <class In, class Out>
void scale(Queue& q, const Product<In, Out>& p) {
  const Matrix<float> none{p.C.buffer, 0, p.C.rows, p.C.cols};
  if constexpr (is_one_of<Out, float>) {
    gemm<float>(q, 0, none.col_block({}), none.row_block({}), p.beta, p.C);
  } else {
    launch_by_columns<float>(q, {"narrow/add_integers.cl", "add_integers", defines<float>()}, none,
                             0, none, p.beta, p.C);
  }
}

}  // namespace

template <class In, class Out>
bool multiply_packed(Queue& q, const MatrixEngine& engine, const Product<In, Out>& whole) {
  const OperandForm form = form_of(whole);
  Feed<In, Out> A(engine, Side::left, form.a_depth_major),
      B(engine, Side::right, form.b_depth_major);
  // Cutting k would round a sum in half precision more than once.
  const Index k = whole.A.cols;
  const auto sizes =
      fitting_blocks(q, {whole.C.rows, whole.C.cols, k}, {widest_block, widest_block, k},
                     {1024, 1024, std::max<Index>(k, NARROW_COLS)},
                     {std::max(A.copied_bytes(), B.copied_bytes()), 0});
  std::optional<Workspace<cl_uchar>> maps;
  if (!sizes || !finds_room([&] {
        A.make_room(q, sizes->rows, k);
        B.make_room(q, sizes->cols, k);
        if (engine.reads_in_place) maps.emplace(q.pool(), q.device().compute_units * 2 * MAP_BYTES);
      }))
    return false;

  Factor right{};
  for_each_block(
      whole, *sizes, [&](Matrix<const In> block) { right = B.with(block); },
      [&](const Product<In, Out>& p) {
        NarrowJob job{};
        job.C = layout_of(p.C);
        if constexpr (is_one_of<Out, std::int32_t>) {
          std::tie(job.integer_alpha, job.integer_beta) = std::pair(p.alpha, p.beta);
        } else {
          std::tie(job.alpha, job.beta) = std::pair(p.alpha, p.beta);
        }
        multiply_factors(q, engine, form, A.with(p.A), right, {0, 1}, Buffers(p.C), job, p.options,
                         maps ? maps->buffer() : nullptr);
      });
  return true;
}

template <class In, class Out>
bool try_packed(Queue& q, const Product<In, Out>& p) {
  const bool is_paired = is_one_of<In, float> && q.math_mode().tf32 == Tf32::paired;
  const Narrow kind = is_paired ? Narrow::bfloat16 : narrow_of<In>;
  OperandForm form = form_of(p);
  form.aligned = form.aligned && !is_paired && fits_a_map(p.A) && fits_a_map(p.B);
  const MatrixEngine* engine = candidate_for(q, kind, form);
  if (engine == nullptr || !pays(q, *engine, p)) return false;
  return finds_room([&] { engine = checked_engine_for(q, kind, form); }) && engine != nullptr &&
         multiply_packed(q, *engine, p);
}

template <class In, class Out>
void multiply_narrow(Queue& q, const Product<In, Out>& p) {
  if (p.C.empty()) return;
  if (p.alpha == 0 || p.A.cols == 0) {
    if (p.beta != 1) scale(q, p);
  } else if (!try_packed(q, p)) {
    multiply_widened(q, p);
  }
}

#define INSTANTIATE(In, Out)                                                                    \
  template bool multiply_packed<In, Out>(Queue&, const MatrixEngine&, const Product<In, Out>&); \
  template bool try_packed<In, Out>(Queue&, const Product<In, Out>&);
INSTANTIATE(Half, Half)
INSTANTIATE(float, float)
INSTANTIATE(Bfloat16, float)
INSTANTIATE(std::int8_t, std::int32_t)
template void multiply_narrow(Queue&, const Product<Bfloat16, float>&);
template void multiply_narrow(Queue&, const Product<std::int8_t, std::int32_t>&);

}  // namespace tephra::kernels
