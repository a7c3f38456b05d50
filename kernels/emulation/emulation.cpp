#include "kernels/emulation/emulation.hpp"

#include "control/transfer/transfer.hpp"
#include "control/tuning/narrow.hpp"
#include "kernels/emulation/moduli.hpp"
#include "kernels/gemm/by_columns.hpp"
#include "kernels/narrow/images.hpp"

namespace tephra::kernels {
namespace {

/// Sums of 32768 products of bytes would still fit 31 bits.
constexpr BlockSizes largest_blocks{16384, 16384, 16384}, least_blocks{256, 256, 256};

/// No tile of a shorter product is likely to be certified.
constexpr Index least_depth = 32;

/// One factor of a block, as integers.
template <Scalar T>
class Residues {
 public:
  Residues(Queue& q, Side factor, Index lines, Index depth)
      : q_(q),
        exponents_(q.pool(), lines),
        image_(q, {factor, 1, moduli_.planes()}, lines, depth) {}

  void split(Matrix<const T> X) {
    constexpr Index side = 16;
    launch(q_, {"emulation/exponents.cl", "exponents", defines<T>({{"SIDE", side}})},
           {ceil_div(X.rows, side), side * side}, X, static_cast<Real<T>>(moduli_.largest_norm()),
           exponents());
    image_.write({"emulation/split.cl", "split", defines<T>()}, X, 1, std::tuple(exponents()),
                 moduli_.splitting(X.cols));
  }

  cl_mem exponents() const { return exponents_.buffer(); }
  Factor factor() const { return image_.factor(); }

 private:
  const Moduli& moduli_ = Moduli::of(precision_of<T>);
  Queue& q_;
  Workspace<cl_int> exponents_;
  Image image_;
};

template <Scalar T>
class Emulation {
 public:
  Emulation(Queue& q, const MatrixEngine& engine, BlockSizes sizes)
      : q_(q),
        engine_(engine),
        sizes_(sizes),
        tiles_(sizes.rows / NARROW_ROWS * (sizes.cols / NARROW_COLS)),
        A_(q, Side::left, sizes.rows, sizes.depth),
        B_(q, Side::right, sizes.cols, sizes.depth),
        C_(q.pool(), sizes.rows * sizes.cols * (moduli_.planes() - 1)),
        failures_(q.pool(), 2 * tiles_) {}

  void run(const Product<T>& whole, bool does_the_rest) {
    for_each_block(
        whole, sizes_, [&](Matrix<const T> block) { B_.split(block); },
        [&](const Product<T>& p) {
          A_.split(p.A);
          multiply(p);
          GemmOptions uncertified = p.options;
          uncertified.marked_tiles = failures_.buffer();
          if (does_the_rest) gemm<T>(q_, p.alpha, p.A, transpose(p.B), p.beta, p.C, uncertified);
          join(p);
        });
  }

 private:
  Matrix<cl_uchar> residues(const Product<T>& p) const {
    return C_.matrix(sizes_.rows, sizes_.cols, moduli_.planes() - 1)(p.C.all_rows(),
                                                                     p.C.all_cols());
  }

  /// The certificates come first, so that no work is spent on a tile without one. A part of the sum
  /// of sizes is a lower bound too, and is enough for dense operands.
  void multiply(const Product<T>& p) {
    NarrowJob job{};
    job.C = layout_of(residues(p));
    job.is_complex = is_complex<T>;
    job.least_size = moduli_.least_size(p.A.cols);
    job.first_doubt = narrow(tiles_);
    zero_words(q_, failures_.buffer(), 2 * tiles_);
    const auto run = [&](Pass pass, Range planes) {
      job.pass = pass;
      multiply_factors(q_, engine_, {}, A_.factor(), B_.factor(), planes, Buffers(residues(p)), job,
                       p.options, failures_.buffer());
    };
    run(Pass::sampled_sizes, {0, 1});
    run(Pass::all_sizes, {0, 1});
    run(Pass::all_products, {1, moduli_.planes()});
  }

  void join(const Product<T>& p) const {
    const auto quads = p.C.row_block({0, ceil_div(p.C.rows, JOINED_ROWS)});
    launch_by_columns<T>(q_, {"emulation/join.cl", "join", defines<T>()}, quads, p.alpha,
                         residues(p), A_.exponents(), B_.exponents(), failures_.buffer(), p.beta,
                         p.C, region_of(p.options.region), moduli_.joining());
  }

  const Moduli& moduli_ = Moduli::of(precision_of<T>);
  Queue& q_;
  const MatrixEngine& engine_;
  BlockSizes sizes_;
  Index tiles_;
  Residues<T> A_, B_;
  Workspace<cl_uchar> C_;
  Workspace<cl_uint> failures_;
};

template <Scalar T>
std::optional<BlockSizes> blocks_for(Queue& q, const Product<T>& p) {
  const Index planes = Moduli::of(precision_of<T>).planes();
  return fitting_blocks(q, {p.C.rows, p.C.cols, p.A.cols}, largest_blocks, least_blocks,
                        {planes, planes - 1});
}

}  // namespace

template <Scalar T>
bool emulates(const Queue& q, Index m, Index n, Index k, bool is_triangle) {
  if (!q.math_mode().emulated || k < least_depth || rounds_to_tf32<T>(q)) return false;
  const MatrixEngine* const engine = candidate_for(q, Narrow::residues);
  if (engine == nullptr) return false;
  if (forces_narrow_engines()) return true;

  const Device& device = q.device();
  const Rates& rates = device.profile.rates;
  const bool has_units = device.profile.engine_for(precision_of<T>, Tf32::off) != nullptr;
  const double unit_products = rates.unit_flops / (is_complex<T> ? 8 : 2) /
                               (is_double<T> ? rates.fp64_cost / (has_units ? 2 : 1) : 1);
  const Index elements = m * n / (is_triangle ? 2 : 1);
  const double natively = static_cast<double>(elements) * static_cast<double>(k) /
                          (unit_products * static_cast<double>(device.compute_units));
  // An operand is read twice. The residues of C are written and read, and C perhaps too.
  const Index planes = Moduli::of(precision_of<T>).planes(), bytes = sizeof(T);
  const Index moved = (m + n) * k * (2 * bytes + planes) + elements * (planes + bytes);
  return cycles_for(device, *engine, {m, n, k, planes, 8, moved, is_triangle}) < 0.95 * natively;
}

template <Scalar T>
bool try_emulated(Queue& q, const Product<T>& p) {
  const auto gains = [&](BlockSizes sizes) {
    return emulates<T>(q, std::min(p.C.rows, sizes.rows), std::min(p.C.cols, sizes.cols),
                       std::min(p.A.cols, sizes.depth), p.options.region.has_value());
  };
  if (!gains(largest_blocks)) return false;
  const auto sizes = blocks_for(q, p);
  std::optional<Emulation<T>> emulation;
  if (!sizes || !gains(*sizes) || !finds_room([&] {
        if (const auto* const engine = checked_engine_for(q, Narrow::residues))
          emulation.emplace(q, *engine, *sizes);
      }))
    return false;
  if (emulation) emulation->run(p, true);
  return emulation.has_value();
}

bool multiply_certified_tiles(Queue& q, const MatrixEngine& engine, const Product<float>& p) {
  const auto sizes = blocks_for(q, p);
  if (sizes) Emulation<float>(q, engine, *sizes).run(p, false);
  return sizes.has_value();
}

#define INSTANTIATE(T)                                                \
  template bool emulates<T>(const Queue&, Index, Index, Index, bool); \
  template bool try_emulated<T>(Queue&, const Product<T>&);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
