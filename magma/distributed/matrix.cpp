#include "magma/distributed/matrix.hpp"

#include "magma/auxiliary/elementwise.hpp"

namespace tephra::distributed {
namespace {

/// Copies the columns of a window that both shares hold: those of the one with fewer. All whole
/// blocks go as one batch.
template <Scalar T>
void copy_blocks(Queue& q, const Share<T>& from, const Share<T>& to, Range rows, Range cols) {
  const Hand hand = from.hand.parts > to.hand.parts ? from.hand : to.hand;
  const Index nb = hand.nb, end = hand.before(cols.end);
  for (Index local = hand.before(cols.begin); local < end;) {
    const Index width = std::min(nb - local % nb, end - local), first = hand.column(local);
    const Index count = width == nb ? (end - local) / nb : 1;
    const auto blocks_of = [&](const Share<T>& share) {
      Matrix<T> block = share(rows, {first, first + width});
      block.batch = {count, hand.round() / share.hand.parts * block.col_stride};
      return block;
    };
    lacpy<T>(q, {}, blocks_of(from), blocks_of(to));
    local += count * width;
  }
}

}  // namespace

template <Scalar T>
void DealtMatrix<T>::load(Queue& q, Index device, const Share<T>& copy) const {
  for (const Share<T>& buffer : buffers) {
    if (device_of(buffer) == device) copy_blocks(q, buffer, copy, copy.rows, copy.cols);
  }
}

template <Scalar T>
void DealtMatrix<T>::store(Queue& q, Index device, const Share<T>& copy) const {
  for (const Share<T>& buffer : buffers) {
    if (device_of(buffer) == device) copy_blocks(q, copy, buffer, copy.rows, copy.cols);
  }
}

template <Scalar T>
void DealtMatrix<T>::store_upper(Queue& q, Index device, const Share<T>& copy) const {
  for (Index j = copy.cols.begin / nb; j * nb < copy.cols.end; ++j) {
    const Share<T>& buffer = buffers[static_cast<size_t>(j) % buffers.size()];
    if (device_of(buffer) != device) continue;
    const Range block{std::max(j * nb, copy.cols.begin), std::min((j + 1) * nb, copy.cols.end)};
    const Range above{copy.rows.begin, block.end};
    lacpy<T>(q, {.below = block.begin - above.begin}, copy(above, block), buffer(above, block));
  }
}

template <Scalar T>
Gatherer<T>::Gatherer(const Team& team, const DealtMatrix<T>& A, Index rows, Index cols,
                      bool by_rows)
    : A_(A),
      box_cols_(A.devices > 1 ? std::min(cols, ceil_div(cols, A.nb * A.devices) * A.nb) : 0),
      outboxes_(team, rows, box_cols_, by_rows),
      inboxes_(team, rows, box_cols_, by_rows) {}

template <Scalar T>
Share<T> Gatherer<T>::in_box(const Replicas<T>& boxes, Index device, Index holder, Range rows,
                             Range cols) const {
  const Hand hand{A_.nb, holder, A_.devices};
  return {boxes.corner(device, rows.size(), hand.count(cols)), rows, cols, hand};
}

template <Scalar T>
Share<T> Gatherer<T>::load(Queue& q, Index device, Range rows, Range cols,
                           const Replicas<T>& result) const {
  const Share<T> own = in_box(A_.devices > 1 ? outboxes_ : result, device, device, rows, cols);
  A_.load(q, device, own);
  return own;
}

template <Scalar T>
void Gatherer<T>::exchange(const Team& team, Range receivers, Range rows, Range cols,
                           const Replicas<T>& result) const {
  if (A_.devices == 1) return;
  team.meet();
  for (Index device = receivers.begin; device < receivers.end; ++device) {
    for (Index holder = 0; holder < A_.devices; ++holder) {
      const Share<T> part =
          in_box(holder == device ? outboxes_ : inboxes_, device, holder, rows, cols);
      const Range r = part.held.all_rows(), c = part.held.all_cols();
      if (holder != device)
        copy_on_device(team[device], outboxes_.runs(holder, r, c), inboxes_.runs(device, r, c));
      copy_blocks(team[device], part, A_.window(result, device, rows, cols), rows, cols);
    }
  }
  team.meet();
}

template <Scalar T>
Matrix<T> Gatherer<T>::gather(const Team& team, Index receiver, Range rows, Range cols,
                              const Replicas<T>& result) const {
  for (Index device = 0; device < A_.devices; ++device)
    load(team[device], device, rows, cols, result);
  exchange(team, {receiver, receiver + 1}, rows, cols, result);
  return result.corner(receiver, rows.size(), cols.size());
}

#define INSTANTIATE(T)            \
  template struct DealtMatrix<T>; \
  template class Gatherer<T>;
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::distributed
