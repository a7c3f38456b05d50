#include "magma/conquer/tree.hpp"

#include <cmath>
#include <limits>
#include <span>

#include "kernels/launch.hpp"
#include "magma/conquer/scaling.hpp"

namespace tephra::conquer {
namespace {

using kernels::column_of;
using kernels::narrow;
using kernels::SecularField;

/// The leaves get the matrix times 2 to this power, which leaves them the most range below.
template <class R>
constexpr int leaf_exponent = std::numeric_limits<R>::max_exponent - 8;

/// Beside a matrix of norm 1, a merge this small is dropped whole.
constexpr double negligible = 0x1p-900;

template <class T>
std::span<T> part_of(std::vector<T>& all, Range part) {
  return {all.data() + part.begin, static_cast<size_t>(part.size())};
}

/// About n over a power of two. A multiple of 4 aligns the operands of the products.
Index order_of_leaves(Index n, Index largest) {
  while (n > largest) n = round_up(ceil_div(n, 2), 4);
  return n;
}

/// The lowest level first.
std::vector<Level> levels_of(Index n, Index leaf_order) {
  std::vector<Level> levels;
  std::vector<Range> ranges{{0, n}};
  do {
    Level& level = levels.emplace_back();
    level.merges.reserve(ranges.size());
    for (const Range block : ranges) {
      const Index size = block.size();
      const Index middle =
          size > leaf_order ? block.begin + halves(size, leaf_order).first.end : block.end;
      level.merges.push_back({{{block.begin, middle}, {middle, block.end}}});
      level.order = std::max(level.order, size);
    }
    ranges.clear();
    for (const Merge& merge : level.merges) {
      for (const Range half : merge.halves) {
        if (!half.empty()) ranges.push_back(half);
      }
    }
  } while (std::ssize(ranges) < ceil_div(n, leaf_order));
  std::reverse(levels.begin(), levels.end());
  return levels;
}

}  // namespace

template <class R>
MergeTree<R>::MergeTree(Problem problem, const std::vector<R>& d, const std::vector<R>& e,
                        Index largest_leaf)
    : is_bidiagonal_(problem == Problem::bidiagonal),
      exponent_(exponent_of_largest(d, e)),
      d_(scaled<double>(d, -exponent_)),
      e_(scaled<double>(e, -exponent_)),
      leaf_order_(order_of_leaves(std::ssize(d), largest_leaf)),
      levels_(levels_of(std::ssize(d), leaf_order_)),
      columns_(d.size()),
      sorted_(d.size()) {
  e_.push_back(0);
  poles_.reserve(d.size());
  plan_.rows.resize(d.size());
}

template <class R>
std::vector<R> MergeTree<R>::leaves() const {
  std::vector<double> torn = d_;
  for (Index k = leaf_order_; k < std::ssize(d_) && !is_bidiagonal_; k += leaf_order_) {
    torn[k - 1] -= std::abs(e_[k - 1]);
    torn[k] -= std::abs(e_[k - 1]);
  }
  torn.insert(torn.end(), e_.begin(), e_.end());
  return scaled<R>(torn, leaf_exponent<R>);
}

template <class R>
void MergeTree<R>::take_leaves(const std::vector<R>& solved) {
  const Index n = std::ssize(d_);
  for (Index i = 0; i < n; ++i) {
    const bool is_padding = is_bidiagonal_ && solved[i] < 0;
    const double value = is_padding ? 0 : std::scalbn(double{solved[i]}, -leaf_exponent<R>);
    columns_[i] = {value, solved[n + i], solved[2 * n + i], 0, narrow(i), is_padding};
  }
}

template <class R>
void MergeTree<R>::deflate(Index level) {
  plan_.moves.assign(columns_.size(), {});
  poles_.clear();
  for (Merge& merge : levels_[level].merges) {
    const double norm = form_z(merge);
    merge.unit = norm < negligible ? 0 : std::scalbn(1.0, -std::ilogb(norm));
    Deflation state{merge, 2 * std::numeric_limits<R>::epsilon() * norm * merge.unit};
    deflate_block(state);
    plan_product(merge);
  }
  plan_equations(levels_[level]);
}

/// Sets each column's z, and its ends in the merged block. Returns the norm of what they couple:
/// columns beyond an exact split have no say in it.
template <class R>
double MergeTree<R>::form_z(const Merge& merge) {
  if (merge.halves[1].empty()) {
    for (Column& column : part_of(columns_, merge.block())) column.z = 0;
    return 0;
  }
  const Index joint = merge.halves[0].end - 1;
  const double before = is_bidiagonal_ ? d_[joint] : std::abs(e_[joint]), after = e_[joint];
  for (Column& column : part_of(columns_, merge.halves[0]))
    column.z = before * std::exchange(column.last, 0);
  for (Column& column : part_of(columns_, merge.halves[1]))
    column.z = after * std::exchange(column.first, 0);

  double norm = std::max(std::abs(before), std::abs(after));
  for (const Column& column : part_of(columns_, merge.block())) {
    if (column.z != 0) norm = std::max(norm, std::abs(column.value));
  }
  return norm;
}

/// Appends the block's poles to poles_, and leaves the other columns at the block's start.
template <class R>
void MergeTree<R>::deflate_block(Deflation& state) {
  Merge& merge = state.merge;
  const auto first = part_of(columns_, merge.halves[0]),
             second = part_of(columns_, merge.halves[1]);
  const auto sorted = part_of(sorted_, merge.block());
  std::merge(first.begin(), first.end(), second.begin(), second.end(), sorted.begin());

  // The first half's padding row becomes z. Its column is the pole at zero, however small its z.
  const bool has_zero_pole = is_bidiagonal_ && !second.empty();
  if (has_zero_pole) sorted.front().is_padding = false;

  merge.roots = {std::ssize(poles_), std::ssize(poles_)};
  for (Column& column : sorted) {
    column.z *= merge.unit;
    const bool is_zero_pole = has_zero_pole && &column == sorted.data();
    if (!is_zero_pole && std::abs(column.z) <= state.tolerance) {
      retire(state, column);
    } else if (merge.roots.empty() || !absorb(state, poles_.back(), column)) {
      const bool is_second = column.index >= merge.halves[1].begin;
      poles_.push_back({column, column.index, {!is_second, is_second}});
      ++merge.roots.end;
    }
  }

  if (!has_zero_pole) return;
  Column& zero_pole = poles_[merge.roots.begin].column;
  if (zero_pole.z == 0 && merge.roots.size() == 1) {
    retire(state, zero_pole);
    poles_.pop_back();
    --merge.roots.end;
  } else {
    // Any smaller, and the root's offset could underflow in single precision.
    zero_pole.z = std::copysign(std::max(std::abs(zero_pole.z), state.tolerance / 64), zero_pole.z);
  }
}

/// Rotates the column's z into the pole's and retires it, if the element that this brings in off
/// the diagonal is negligible. The row of the pole at zero is z itself, and takes no rotation.
template <class R>
bool MergeTree<R>::absorb(Deflation& state, Pole& pole, Column column) {
  Column& survivor = pole.column;
  const bool is_right_only = is_bidiagonal_ && state.merge.roots.size() == 1;
  const double distance = column.value - survivor.value;
  const double square = survivor.z * survivor.z + column.z * column.z;
  const double other_factor = is_right_only ? std::sqrt(square) : survivor.z;
  const double fill = std::abs(distance * state.merge.unit * column.z * other_factor);
  if (!(fill <= state.tolerance * square)) return false;

  const double length = std::copysign(std::sqrt(square), survivor.z);
  const double c = survivor.z / length, s = column.z / length;
  const auto rotate = [&](double& x, double& y) {
    y = c * y - s * std::exchange(x, c * x + s * y);
  };
  rotate(survivor.first, column.first);
  rotate(survivor.last, column.last);
  survivor.z = length;
  if (is_right_only) {
    column.value *= c;
  } else {
    const double shift = std::min(s * s, 1.0) * distance;
    survivor.value += shift;
    column.value -= shift;
  }

  plan_.moves[std::exchange(pole.chain_end, column.index)].next = column.index;
  plan_.moves[column.index] = {.cosine = static_cast<R>(c),
                               .sine = static_cast<R>(s),
                               .is_absorbed = 1,
                               .is_right_only = is_right_only};
  pole.touches[column.index >= state.merge.halves[1].begin] = true;
  retire(state, column);
  return true;
}

/// Deflated vectors fill the merged block from the right.
template <class R>
void MergeTree<R>::retire(Deflation& state, Column column) {
  const Range block = state.merge.block();
  const Index col = block.size() - 1 - state.deflated;
  plan_.moves[column.index].merged_col = narrow(col);
  column.index = narrow(block.begin + col);
  columns_[block.begin + state.deflated++] = column;
}

/// A pole touches a half only through a column that came from it, so its kept columns fit in it.
template <class R>
void MergeTree<R>::plan_product(Merge& merge) {
  const Range block = merge.block();
  std::fill_n(
      plan_.rows.begin() + block.begin, block.size(),
      kernels::StackRow{narrow(block.begin), narrow(merge.halves[1].begin), narrow(block.end),
                        narrow(merge.roots.begin), narrow(merge.roots.size()), -1});
  for (Index i = merge.roots.begin; i < merge.roots.end; ++i) {
    for (const int half : {0, 1}) {
      if (!poles_[i].touches[half]) continue;
      const Index col = merge.kept[half]++;
      auto& move = plan_.moves[poles_[i].column.index];
      (half == 0 ? move.first_kept_col : move.second_kept_col) = narrow(col);
      plan_.rows[merge.halves[half].begin + col].pole = narrow(i);
    }
  }
}

template <class R>
void MergeTree<R>::plan_equations(const Level& level) {
  const Index count = level.poles();
  plan_.given.resize(count * column_of(SecularField::root));
  plan_.spans.resize(count);
  const auto set = [&](SecularField field, Index i, double value) {
    plan_.given[column_of(field) * count + i] = static_cast<R>(value);
  };
  for (const Merge& merge : level.merges) {
    if (merge.roots.empty()) continue;
    // The z of a rank-one update rho u u^T is held as rho u.
    const double rho = is_bidiagonal_ ? 1 : std::abs(e_[merge.halves[0].end - 1]) * merge.unit;
    double total_weight = 0;
    for (Index i = merge.roots.begin; i < merge.roots.end; ++i) {
      const Column& column = poles_[i].column;
      const double weight = column.z * std::abs(column.z) / rho;
      total_weight += std::abs(weight);
      set(SecularField::pole, i, column.value * merge.unit);
      set(SecularField::weight, i, weight);
      set(SecularField::first, i, column.first);
      set(SecularField::last, i, column.last);
      plan_.spans[i] = {narrow(merge.roots.begin), narrow(merge.roots.end)};
    }
    set(SecularField::total_weight, merge.roots.end - 1, total_weight);
  }
}

template <class R>
void MergeTree<R>::take_roots(Index level, const std::vector<R>& solved) {
  const Index count = levels_[level].poles();
  const auto get = [&](SecularField field, Index i) -> double {
    return solved[(column_of(field) - column_of(SecularField::root)) * count + i];
  };
  for (const Merge& merge : levels_[level].merges) {
    const Range block = merge.block();
    const Index boundary = block.end - merge.roots.size();
    const auto deflated = part_of(columns_, {block.begin, boundary}),
               roots = part_of(columns_, {boundary, block.end});
    double value = std::numeric_limits<double>::lowest();
    for (Index j = 0; j < merge.roots.size(); ++j) {
      const Index i = merge.roots.begin + j;
      // An inexact square root must not put two roots out of order.
      value = std::max(value, get(SecularField::root, i) / merge.unit);
      roots[j] = {value, get(SecularField::root_first, i), get(SecularField::root_last, i), 0,
                  narrow(block.begin + j)};
    }
    if (!std::is_sorted(deflated.begin(), deflated.end()))
      std::sort(deflated.begin(), deflated.end());
    std::merge(deflated.begin(), deflated.end(), roots.begin(), roots.end(),
               sorted_.begin() + block.begin);
  }
  std::swap(columns_, sorted_);
}

template <class R>
std::vector<R> MergeTree<R>::values() const {
  std::vector<R> result(columns_.size());
  for (size_t i = 0; i < result.size(); ++i)
    result[i] = static_cast<R>(std::scalbn(columns_[i].value, exponent_));
  return result;
}

template <class R>
std::vector<cl_int> MergeTree<R>::ranks() const {
  std::vector<cl_int> result(columns_.size());
  for (Index i = 0; i < std::ssize(result); ++i) result[columns_[i].index] = narrow(i);
  return result;
}

template class MergeTree<float>;
template class MergeTree<double>;

}  // namespace tephra::conquer
