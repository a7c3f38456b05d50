#pragma once

#include "control/tuning/factorization.hpp"

namespace tephra {

/// The reductions to tridiagonal, bidiagonal and Hessenberg form.
struct CondenseTuning {
  /// A group's items stand in `lanes` down the rows by items / lanes across the columns, and each
  /// holds item_rows x item_cols elements at a time. All are powers of two. There is 1 item or
  /// at least 64, and item_cols <= lanes.
  Index items, lanes, item_rows, item_cols;
  /// The update of a vector deals rows and their terms out to this many places in a group: at least
  /// least_lanes down the rows, and more if the device would overflow. Powers of two.
  Index places, least_lanes;
  /// Terms of a dot product that an item loads at a time.
  Index in_flight;
  /// Tiles for each compute unit, where every phase is a launch of its own.
  Index unit_tiles;
  /// Reflectors in a panel of hetrd, and pairs of them in one of gebrd.
  Index panel;
  /// Up to this many blocks of rows, a panel is one launch of so many groups, which wait for each
  /// other.
  Index resident_blocks, resident_groups;
  /// The tail of a reduction takes one launch for each reflector. It has up to tail_order rows and
  /// columns, and a group of tail_items holds tail_cols whole columns.
  Index tail_order = 0, tail_items = 1, tail_cols = 1;
  /// Up to this order, one group takes all the reflectors in one launch. The larger members of a
  /// batch get a group of large_items.
  Index whole_order = 0, large_items = 1;
  /// Groups that wait for each other hold a whole tail in their registers, up to so many elements
  /// to an item and columns to a group. Such a device never takes a launch for each reflector.
  Index resident_elements = 0, resident_cols = 0;

  Index whole_items(Index order) const { return order <= whole_order ? tail_items : large_items; }
  /// The strips for so many copies of a matrix, if they fit.
  std::optional<StripShape> resident_shape(Index order, Index copies) const;

  Index tile_rows() const { return lanes * item_rows; }
  Index stride_cols() const { return items / lanes * item_cols; }
};

CondenseTuning condense_tuning(const Device& device, Precision precision);

/// Callers size their workspace, and gehrd's dT, by this, so it is the same on every device.
constexpr Index condense_block = 32;

}  // namespace tephra
