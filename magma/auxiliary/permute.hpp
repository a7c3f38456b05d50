// Row permutations on views. These only enqueue. Columns are the rows of a transposed view.
#pragma once

#include <vector>

#include "kernels/auxiliary/interchange.hpp"

namespace tephra {

/// laswp with pivots on the device.
using kernels::interchange_rows;
using kernels::Order;

/// The same with pivots on the host, for one matrix.
template <Scalar T>
void laswp(Queue& q, Matrix<T> A, Index first_row, std::vector<magma_int_t> pivots, Order order);

/// Row i of B = row source_rows[i] of A, which counts from 0, in the other precision.
template <Scalar Source, Scalar T>
void gather_rows(Queue& q, Matrix<const Source> A, std::vector<Index> source_rows, Matrix<T> B);

}  // namespace tephra
