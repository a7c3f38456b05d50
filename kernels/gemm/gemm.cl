// The level-3 kernel. An engine includes this last, having defined ITEMS and
//   Staging, where it keeps operands, and DECLARE_STAGING, which provides one as `staging`;
//   multiply_tile(tile, staging), which loads, multiplies and stores one tile.
#include "gemm/tile.cl"

// A long product may be split along k into a batch: member i then starts at i * split_depth of
// total_depth. `shapes` is null unless the members' sizes differ.
KERNEL(ITEMS)
gemm(scalar alpha, VIEW(A), VIEW(B), scalar beta, VIEW(C), Region region, TileGrid grid,
     long split_depth, long total_depth, const global MemberShape* shapes, long tasks, long groups,
     global real* scratch) {
  DECLARE_STAGING;
  const uint member_tiles = grid.folded_rows * grid.folded_cols;
  for (long task = group_index(); task < tasks; task += groups) {
    const long member = task / member_tiles;
    Product product = {
        MATRIX(A, member), MATRIX(B, member), MATRIX(C, member), alpha, beta, region};
    product.A.cols = min(product.A.cols, total_depth - member * split_depth);
    if (shapes) product = with_shape(product, shapes[member]);

    const uint2 at = tile_position(grid, task - member * member_tiles);
    multiply_tile(part_of(product, at.x * grid.tile_rows, at.y * grid.tile_cols, grid.tile_rows,
                          grid.tile_cols),
                  staging);
  }
}
