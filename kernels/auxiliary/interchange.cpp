#include "kernels/auxiliary/interchange.hpp"

#include "control/transfer/host_matrix.hpp"
#include "kernels/auxiliary/elementwise.hpp"
#include "kernels/gemm/gemm.hpp"

namespace tephra::kernels {
namespace {

/// The arguments for INTERCHANGES in pivots.cl.
struct Interchanges {
  Matrix<const magma_int_t> pivots;
  Index first_row, direction;
};

template <Scalar T>
void one_by_one(Queue& q, Matrix<T> A, const Interchanges& swaps) {
  const AuxiliaryTuning& tuning = q.tuning<T>().auxiliary;
  const Index width = lies_by_rows(A) ? tuning.swap_row_length : tuning.swap_chunk;
  launch(q, {"auxiliary/swap_rows_cpu.cl", "swap_rows", defines<T>({integer_bytes})},
         {ceil_div(A.cols, width) * A.batch.count, 1}, A, swaps.pivots, swaps.first_row,
         swaps.direction, width);
}

/// A GPU would wait for memory after each interchange, so many are composed and made at once.
template <Scalar T>
void in_chunks(Queue& q, Matrix<T> A, const Interchanges& swaps) {
  const AuxiliaryTuning& tuning = q.tuning<T>().auxiliary;
  const bool by_rows = lies_by_rows(A);
  const bool are_many = tuning.long_swaps && !by_rows && swaps.pivots.rows > tuning.swap_chunk &&
                        A.cols >= 8 * q.device().compute_units;
  const GroupShape group = are_many ? *tuning.long_swaps : tuning.swaps;
  const Index least_width = by_rows ? std::min(power_above(A.cols), tuning.swap_row_length) : 1;
  const Index most = group.elements() / least_width / 2;
  const Index length =
      std::min({power_above(swaps.pivots.rows), are_many ? most : tuning.swap_chunk, most});
  const Index slots = 2 * length, width = group.elements() / slots;
  const Index chunks = ceil_div(swaps.pivots.rows, length), members = A.batch.count;
  const Index move_count = slots * chunks * members;
  const auto moves = q.workspace<magma_int_t>(2 * move_count);

  launch(q,
         {"auxiliary/plan_moves.cl", "plan_moves",
          defines<float>({integer_bytes, {"ITEMS", tuning.swaps.items}})},
         {ceil_div(move_count, tuning.swaps.items), tuning.swaps.items}, swaps.pivots,
         swaps.first_row, swaps.direction, A.rows, length, chunks, members, moves.buffer());
  launch(q,
         {"auxiliary/move_rows.cl", "move_rows",
          defines<T>({integer_bytes, {"ITEMS", group.items}, {"PER_ITEM", group.per_item}})},
         {ceil_div(A.cols, width) * members, group.items}, A, moves.buffer(), chunks,
         shift_of(slots), shift_of(width), by_rows);
}

/// With as many interchanges as rows, it is cheaper to gather whole columns in a copy. From the
/// last panel back, each adds its interchanges to the rows' sources. Returns false if there is no
/// room.
template <Scalar T>
bool try_gathering(Queue& q, Matrix<T> L, std::span<const Range> panels,
                   Vector<const magma_int_t> pivots) {
  constexpr Index most_bytes = 64 << 20;
  const Index items = q.tuning<T>().auxiliary.group_items, column_bytes = L.rows * Index{sizeof(T)};
  const Index width = std::clamp<Index>(most_bytes / column_bytes, 1, panels.front().size());
  std::optional<Workspace<Index>> sources;
  std::optional<DeviceMatrix<T>> copy;
  if (!can_spare(q, 2, width * column_bytes) || !finds_room([&] {
        sources.emplace(q.pool(), L.rows);
        copy.emplace(q, L.rows, width);
      }))
    return false;

  for (size_t p = panels.size() - 1; p > 0; --p) {
    const Range rows{panels[p].begin, L.rows};
    launch(q,
           {"auxiliary/trace_rows.cl", "trace_rows",
            defines<float>({integer_bytes, {"ITEMS", items}})},
           {ceil_div(rows.size(), items), items}, pivots(panels[p]), rows.begin, Index{1}, L.rows,
           p + 1 == panels.size(), sources->buffer());
    const Matrix<T> panel = L.col_block(panels[p - 1]);
    for (const Range cols : blocks(panel.cols, width)) {
      const Matrix<T> gathered = copy->corner(rows.size(), cols.size());
      elementwise<T, T>(q, {.operation = Operation::gather, .source_rows = sources->vector()(rows)},
                        panel.col_block(cols), gathered);
      elementwise<T, T>(q, {Operation::copy}, gathered, panel(rows, cols));
    }
  }
  return true;
}

}  // namespace

template <Scalar T>
void interchange_rows(Queue& q, Matrix<T> A, Index first_row, Vector<const magma_int_t> pivots,
                      Order order) {
  if (A.empty() || pivots.empty()) return;
  const Interchanges swaps =
      order == Order::forward
          ? Interchanges{as_column(pivots), first_row, 1}
          : Interchanges{reverse_rows(as_column(pivots)), first_row + pivots.size - 1, -1};
  if (q.device().runs_cpu_kernels()) return one_by_one(q, A, swaps);
  in_chunks(q, A, swaps);
}

template <Scalar T>
void interchange_rows_below(Queue& q, Matrix<T> L, std::span<const Range> panels,
                            Vector<const magma_int_t> pivots) {
  const bool may_gather =
      !q.device().runs_cpu_kernels() && !lies_by_rows(L) && L.batch.count == 1 && !L.batch.table &&
      pivots.size >= 32 * q.device().compute_units && panels.size() > 1 && 2 * pivots.size > L.rows;
  if (may_gather && try_gathering(q, L, panels, pivots)) return;
  for (const Range panel : panels) {
    interchange_rows(q, L.col_block(panel), panel.end, pivots({panel.end, pivots.size}),
                     Order::forward);
  }
}

#define INSTANTIATE(T)                                                                           \
  template void interchange_rows<T>(Queue&, Matrix<T>, Index, Vector<const magma_int_t>, Order); \
  template void interchange_rows_below<T>(Queue&, Matrix<T>, std::span<const Range>,             \
                                          Vector<const magma_int_t>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
