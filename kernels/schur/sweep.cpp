#include "kernels/schur/sweep.hpp"

#include "control/transfer/transfer.hpp"
#include "kernels/launch.hpp"

namespace tephra::kernels {
namespace {

/// Until the last bulge of the last chain has left the matrix.
Index steps_of(const Train& train) {
  const Index length = Index{train.chains - 1} * train.window + Index{3} * (train.chain_bulges - 1);
  return ceil_div(train.order - 1 + length, train.advance);
}

}  // namespace

/// The chains are about equally long. Those that may not fill half of a tile leave part of it
/// unused.
template <Scalar T>
Sweeper<T>::Sweeper(Queue& q, const SchurTuning& tuning)
    : q_(q),
      tile_(tuning.tile),
      chain_bulges_(ceil_div(tuning.bulges, ceil_div(tuning.bulges, tuning.chain_bulges))),
      window_(std::min(tile_.order, 6 * tuning.chain_bulges + 4)),
      shifts_(q.pool(), tuning.bulges),
      factors_(q.pool(), 2 * tile_.order * tile_.order * ceil_div(tuning.bulges, chain_bulges_)) {}

template <Scalar T>
void Sweeper<T>::sweep(Matrix<T> H, Range block, Matrix<T> Z,
                       std::vector<Shifts<Real<T>>> shifts) const {
  const Index bulges = std::ssize(shifts), chains = ceil_div(bulges, chain_bulges_);
  hand_over(q_, std::move(shifts), shifts_.vector()({0, bulges}));
  const Train train{narrow(block.begin),   narrow(block.size()),
                    narrow(bulges),        narrow(chains),
                    narrow(chain_bulges_), narrow(window_ - 3 * chain_bulges_ - 1),
                    narrow(window_)};
  const Strips strips{narrow(ceil_div(block.size(), window_) + 1),
                      narrow(ceil_div(H.cols - block.end, tile_.order)),
                      narrow(ceil_div(block.begin, tile_.order))};
  const Index tasks =
      1 + strips.cells + strips.after + strips.above + ceil_div(Z.rows, tile_.order);
  const KernelSpec kernel{"schur/step.cl", "sweep_step",
                          defines<T>({{"SIDE", tile_.side}, {"TILE", tile_.order}})};
  // The products of the last step take one more.
  for (Index step = 0; step <= steps_of(train); ++step) {
    launch(q_, kernel, {chains * tasks, tile_.side * tile_.side}, H, Z,
           factors_.matrix(tile_.order, 2 * chains * tile_.order), shifts_.buffer(), train, strips,
           narrow(step));
  }
}

#define INSTANTIATE(T) template class Sweeper<T>;
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
