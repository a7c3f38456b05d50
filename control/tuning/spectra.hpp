#pragma once

#include <vector>

#include "control/device/device.hpp"

namespace tephra {

/// A group of `items`, each of which holds `rows` rows of two columns in registers.
struct JacobiShape {
  Index items, rows;
};

/// For the drivers of eigenvalue and singular value problems.
struct SpectraTuning {
  /// The cheapest that holds a member is taken. Each needs items * (rows + 3) elements of local
  /// memory.
  std::vector<JacobiShape> jacobi_shapes;
  /// On a GPU, members with more columns are reduced, divided and conquered instead.
  Index jacobi_order = 0;
  /// What finding a rotation costs an item, in rows rotated.
  Index rotation_rows;
  /// For members that no shape holds: a group's items, and those that share a pair of columns.
  Index sweep_items, sweep_lanes;
  /// The group of the steps before and after the sweeps, and of trevc.
  Index items;

  /// Up to this order hegst takes twice the flops, in two large solves or products.
  Index hegst_order;
  /// The rows that trevc solves between two products. At least 2.
  Index trevc_rows;
  /// gesvd starts with a QR step when the long side is at least this percentage of the short one.
  Index tall_percent;
};

SpectraTuning spectra_tuning(const Device& device, Precision precision);

}  // namespace tephra
