// The part of a matrix that an auxiliary routine visits, and its division among work-groups.
#pragma once

#include <cstdlib>

#include "control/tuning/auxiliary.hpp"
#include "control/view.hpp"

namespace tephra::kernels {

/// The elements (i, j) with -above <= i - j <= below: by default, all of them.
struct Band {
  static constexpr Index all = Index{1} << 60;

  Index below = all, above = all;

  /// `diagonals` counts the main one.
  static Band triangle(Uplo uplo, Index diagonals = all) {
    return uplo == Uplo::lower ? Band{diagonals - 1, 0} : Band{0, diagonals - 1};
  }
  static Band strict_triangle(Uplo uplo) {
    return uplo == Uplo::lower ? Band{all, -1} : Band{-1, all};
  }
  Band transposed() const { return {above, below}; }
};

/// Whether neighbours in memory are found along A's rows, so that kernels want its transpose.
template <class T>
bool lies_by_rows(const Matrix<T>& A) {
  return A.cols > 1 && (A.rows == 1 || std::abs(A.col_stride) < std::abs(A.row_stride));
}

/// Matches Tiling in tile.cl. Each of `across` columns of tiles has `down` of them, from the first
/// that touches the band.
struct Tiling {
  Index rows, cols, below, above, row_shift, col_shift, down, across;

  Index count() const { return down * across; }
};

/// Tiles of about the matrix's shape, each with the elements of one group.
Tiling fitted_tiles(Index rows, Index cols, Band band, GroupShape group);

Tiling square_tiles(Index rows, Index cols, Band band, Index side);

/// The exponent of a power of two.
int shift_of(Index power);

/// The least power of two that is at least `count`.
Index power_above(Index count);

}  // namespace tephra::kernels
