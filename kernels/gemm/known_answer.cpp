#include "kernels/gemm/known_answer.hpp"

#include <random>

#include "control/queue/trace.hpp"
#include "control/tuning/tile_sizes.hpp"
#include "kernels/emulation/emulation.hpp"
#include "kernels/narrow/packed.hpp"

namespace tephra::kernels {
namespace {

using Number = Complex<double>;
using Numbers = std::vector<Number>;

/// In half precision, only from -2 to 2.
template <class T>
T stored(Number x) {
  if constexpr (is_one_of<T, Half>) {
    constexpr std::array<std::uint16_t, 5> bits{0xc000, 0xbc00, 0, 0x3c00, 0x4000};
    return {bits.at(static_cast<size_t>(x.real() + 2))};
  } else if constexpr (is_one_of<T, Bfloat16>) {
    return {static_cast<std::uint16_t>(std::bit_cast<std::uint32_t>(stored<float>(x)) >> 16)};
  } else if constexpr (is_complex<T>) {
    return T(x);
  } else {
    return static_cast<T>(x.real());
  }
}

/// Random integers up to `largest`, on the host and on the device. Its padding has them too.
template <class T>
class Operand {
 public:
  Operand(const Queue& q, std::minstd_rand& random, Matrix<T> shape, bool by_rows, bool aligned,
          Index largest)
      : view_(shape) {
    view_.offset = aligned ? 0 : 1;
    const Index ld = round_up(by_rows ? shape.cols : shape.rows, 8) + view_.offset;
    (by_rows ? view_.row_stride : view_.col_stride) = ld;
    host_.resize(static_cast<size_t>(view_.offset + ld * (by_rows ? shape.rows : shape.cols)));
    std::uniform_int_distribution<Index> integers(-largest, largest);
    for (T& x : host_) {
      const auto real = static_cast<double>(integers(random));
      x = stored<T>({real, is_complex<T> ? static_cast<double>(integers(random)) : 0});
    }
    memory_ = create("clCreateBuffer", clCreateBuffer, q.context(), CL_MEM_COPY_HOST_PTR,
                     host_.size() * sizeof(T), host_.data());
    view_.buffer = memory_.get();
  }

  Matrix<T> view() const { return view_; }

  void read_back(const Queue& q) {
    check(clEnqueueReadBuffer(q.handle(), memory_.get(), CL_TRUE, 0, host_.size() * sizeof(T),
                              host_.data(), 0, nullptr, nullptr),
          "clEnqueueReadBuffer");
  }

  /// A x on the host, for the view or its transpose.
  Numbers times(Matrix<T> A, const Numbers& x) const {
    Numbers y(static_cast<size_t>(A.rows));
    for (Index j = 0; j < A.cols; ++j) {
      for (Index i = 0; i < A.rows; ++i) {
        const Number a = widened(host_.data()[A.offset + i * A.row_stride + j * A.col_stride]);
        y.data()[i] += (A.conjugated ? std::conj(a) : a) * x.data()[j];
      }
    }
    return y;
  }

 private:
  Matrix<T> view_;
  std::vector<T> host_;
  Owned<cl_mem> memory_;
};

/// More bits than the next lower precision has, but so few that no sum is rounded.
Index largest_element(const MatrixEngine& engine) {
  if (engine.precision == Precision::h) return 2;
  if (engine.narrow == Narrow::integers || engine.narrow == Narrow::bfloat16) return 127;
  if (is_double_precision(engine.precision)) return Index{1} << 25;
  return engine.mode == Tf32::rounded ? 1 << 10 : 1 << 12;
}

/// Has `multiply` form C = 2 C - A B^T. The host compares both sides' products with a vector, which
/// is Freivalds' check.
template <class In, class Out, class Multiply>
bool is_exact(Queue& q, const MatrixEngine& engine, BlockSizes sizes, OperandForm form,
              const Multiply& multiply) {
  const auto [m, n, k] = sizes;
  std::minstd_rand random;  // NOLINT(bugprone-random-generator-seed): the same question each time
  const Operand<In> A(q, random, {.rows = m, .cols = k, .conjugated = is_complex<In>},
                      form.a_depth_major, form.aligned, largest_element(engine));
  const Operand<In> B(
      q, random, {.rows = n, .cols = k, .conjugated = is_complex<In> && !form.opposite_conjugation},
      form.b_depth_major, form.aligned, 2);
  Operand<Out> C(q, random, {.rows = m, .cols = n}, false, false, 2);
  multiply(Product<In, Out>{-1, A.view(), B.view(), 2, C.view(), {}});

  Numbers x;
  for (Index j = 1; j <= n; ++j) x.emplace_back(j);
  Numbers wanted = A.times(A.view(), B.times(transpose(B.view()), x));
  std::ranges::transform(C.times(C.view(), x), wanted, wanted.begin(),
                         [](Number c, Number product) { return 2.0 * c - product; });
  C.read_back(q);
  return C.times(C.view(), x) == wanted;
}

/// On a whole tile and three ragged ones, through all stages and a part of one.
template <class T>
bool is_exact_on_scalars(Queue& q, const MatrixEngine& engine, const GemmTile& tile,
                         OperandForm form) {
  const BlockSizes sizes{tile.rows + 5, tile.cols + 3, (tile.stages + 1) * tile.depth + 3};
  return is_exact<T, T>(q, engine, sizes, form, [&](const Product<T>& p) {
    const TileGrid grid{tile.rows, tile.cols, 2, 0, 2, 0, 2, 2};
    const GemmSchedule schedule{grid, region_of({}), {}, 0, p.A.cols, grid.tiles(), grid.tiles()};
    launch(q, kernel_of(engine, tile, form), {grid.tiles(), engine.unit.lanes * parts_of(tile)},
           Buffers(p.A), Buffers(p.B), Buffers(p.C), cl_mem{}, cl_mem{}, cl_mem{},
           GemmCall<Arithmetic<T>>{p.alpha, p.beta, layout_of(p.A), layout_of(p.B), layout_of(p.C),
                                   schedule});
  });
}

/// One group takes a whole tile and a ragged one, whose stages together go round its ring.
template <class In, class Out>
bool is_exact_on_narrow_types(Queue& q, const MatrixEngine& engine, const GemmTile& tile,
                              OperandForm form) {
  const BlockSizes sizes{tile.rows + 5, tile.cols, 300 / Index{sizeof(In)}};
  form.aligned = form.aligned || engine.reads_in_place;
  return is_exact<In, Out>(q, engine, sizes, form, [&](Product<In, Out> p) {
    p.options.spare_units = q.device().compute_units - 1;
    const auto multiplies = [&] {
      if constexpr (is_one_of<In, float>) {
        if (engine.narrow == Narrow::residues) return multiply_certified_tiles(q, engine, p);
      }
      return multiply_packed(q, engine, p);
    };
    if (!multiplies()) throw Error(MAGMA_ERR_DEVICE_ALLOC, "there is no room to check an engine");
  });
}

}  // namespace

bool gives_the_known_answer(Target& target, const MatrixEngine& engine, const GemmTile& tile,
                            OperandForm form) {
  const HostSpan span("check an engine");
  // The user's queue may be held back by an event that is set only after this call.
  Queue q(create_queue(target.context.get(), target.device.id),
          std::shared_ptr<Target>(std::shared_ptr<void>(), &target));
  const Rehearsal none(false);
  constexpr std::array by_precision{
      is_exact_on_scalars<float>, is_exact_on_scalars<double>, is_exact_on_scalars<Complex<float>>,
      is_exact_on_scalars<Complex<double>>, is_exact_on_scalars<Half>};
  const std::array by_kind{by_precision.at(static_cast<size_t>(engine.precision)),
                           is_exact_on_narrow_types<float, float>,
                           is_exact_on_narrow_types<std::int8_t, std::int32_t>,
                           is_exact_on_narrow_types<Half, Half>,
                           is_exact_on_narrow_types<Bfloat16, float>,
                           is_exact_on_narrow_types<float, float>};
  return by_kind.at(static_cast<size_t>(engine.narrow))(q, engine, tile, form);
}

}  // namespace tephra::kernels
