#pragma once

#include <vector>

#include "control/device/device.hpp"

namespace tephra {

/// The cache blocking of a product on a CPU.
struct PackedBlocking {
  Index vector_length;              ///< in reals
  Index micro_vectors, micro_cols;  ///< the tile in registers
  Index block_rows;                 ///< of the packed block of A, which stays in the L2 cache
  Index depth;
  Index tile;  ///< the most rows and columns of C that one core takes at a time
};

/// The diagonal blocks at which trsm and trmm stop recursing, of order strips * strip_rows.
struct TriangularBlock {
  Index strips, strip_rows;
  Index columns;  ///< right-hand sides of a work-group

  Index order() const { return strips * strip_rows; }
};

struct Level3Tuning {
  std::vector<GemmTile> matrix_tiles;  ///< of the preferred engine in full precision, if any
  std::vector<GemmTile> tf32_tiles;    ///< of the preferred one that rounds to TF32
  std::vector<GemmTile> portable_tiles;
  PackedBlocking packed;
  TriangularBlock triangular, triangular_product;  ///< for trsm, and for trmm
  Index item_columns;         ///< that an item of trsm takes, if there are many
  Index mirror_panel;         ///< columns of a symmetric matrix that symm multiplies at a time
  Index three_products_from;  ///< the least m, n and k at which 3M pays
  Index staircase_from;       ///< the least order at which trmm copies B and takes one product
  Index side_by_side;         ///< the most columns that trsm gives to a batch of trsv
};

Level3Tuning level3_tuning(const Device& device, Precision precision);

}  // namespace tephra
