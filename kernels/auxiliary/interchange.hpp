// Row interchanges with pivots on the device.
#pragma once

#include <span>

#include "control/queue/queue.hpp"
#include "control/views/view.hpp"

namespace tephra::kernels {

enum class Order { forward, backward };

/// Swaps A's rows first_row + s and pivots[s] - 1, for each s in the given order, in at most two
/// launches. A pivot outside A moves nothing. A batch has pivots for each member.
template <Scalar T>
void interchange_rows(Queue& q, Matrix<T> A, Index first_row, Vector<const magma_int_t> pivots,
                      Order order);

/// The block columns of a factor L, in these panels, each take the interchanges of all later
/// panels. No pivot is above its own row.
template <Scalar T>
void interchange_rows_below(Queue& q, Matrix<T> L, std::span<const Range> panels,
                            Vector<const magma_int_t> pivots);

}  // namespace tephra::kernels
