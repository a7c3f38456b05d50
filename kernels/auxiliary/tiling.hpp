// The part of a matrix that an auxiliary routine visits, and its division among work-groups.
#pragma once

#include <cstdlib>

#include "control/tuning/auxiliary.hpp"
#include "control/views/band.hpp"
#include "kernels/shared.hpp"

namespace tephra::kernels {

/// Whether neighbours in memory are found along A's rows, so that kernels want its transpose.
template <class T>
bool lies_by_rows(const Matrix<T>& A) {
  return A.cols > 1 && (A.rows == 1 || std::abs(A.col_stride) < std::abs(A.row_stride));
}

/// The cache then does as well as square tiles in a transposition.
template <class T>
bool has_few_lines(const Matrix<T>& A) {
  return std::min(A.rows, A.cols) <= 4;
}

#include "kernels/auxiliary/tile_shared.cl"

/// Tiles of about the matrix's shape, each with the elements of one group.
TileCover fitted_tiles(Index rows, Index cols, Diagonals band, GroupShape group);

TileCover square_tiles(Index rows, Index cols, Diagonals band, Index side);

/// The exponent of a power of two.
int shift_of(Index power);

/// The least power of two that is at least `count`.
Index power_above(Index count);

}  // namespace tephra::kernels
