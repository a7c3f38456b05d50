// The host's part in divide and conquer: the tree of merges, and the deflation in each, which
// LAPACK has in laed2, laed8 and lasd2.
//
// The leaves are blocks that the device solves by itself. The merge at column k joins the blocks on
// its two sides.
// A tridiagonal matrix is torn there, and mended by a rank-one update with e[k - 1]. An upper
// bidiagonal one loses its row k - 1. A zero row pads the first block in its place, so that all
// blocks are square, and the merge fills it in again.
#pragma once

#include "kernels/conquer/merge.hpp"

namespace tephra::conquer {

enum class Problem { tridiagonal, bidiagonal };

struct Merge {
  Range halves[2];         ///< the second is empty where a leaf has nothing to merge with
  Range roots{};           ///< in the level's table; their vectors are the block's first columns
  Index kept[2] = {0, 0};  ///< the columns of each half that enter the product
  double unit = 0;         ///< the power of two that scales the equation

  Range block() const { return {halves[0].begin, halves[1].end}; }
};

struct Level {
  std::vector<Merge> merges;
  Index order = 0;  ///< of the largest merged block

  Index poles() const { return merges.back().roots.end; }
};

/// What the device needs of one level.
template <class R>
struct LevelPlan {
  std::vector<R> given;  ///< those columns of the table
  std::vector<kernels::PoleSpan> spans;
  std::vector<kernels::StackRow> rows;
  std::vector<kernels::ColumnMove<R>> moves;
};

/// Call take_leaves(), and then deflate() and take_roots() for each level in turn. It computes in
/// double whatever R is.
template <class R>
class MergeTree {
 public:
  /// d has n > 0 elements and e has n - 1, all finite.
  MergeTree(Problem problem, const std::vector<R>& d, const std::vector<R>& e, Index largest_leaf);

  /// Of all but the last, which may be smaller.
  Index leaf_order() const { return leaf_order_; }
  const std::vector<Level>& levels() const { return levels_; }

  /// The diagonal of the leaves, and then what lies beside it, with n elements each.
  std::vector<R> leaves() const;
  /// `solved` has their values, and then the first and the last elements of their right vectors.
  void take_leaves(const std::vector<R>& solved);

  void deflate(Index level);
  /// Of the level last deflated.
  const LevelPlan<R>& plan() const { return plan_; }
  /// `solved` has the table's columns for the level above.
  void take_roots(Index level, const std::vector<R>& solved);

  /// Ascending.
  std::vector<R> values() const;
  /// For each column of the last merge, its place among values().
  std::vector<cl_int> ranks() const;

 private:
  /// A value of a block, and what the merges above need to know of its right vector.
  struct Column {
    double value, first, last;
    double z = 0;
    cl_int index;             ///< the block's begin + the vector's column
    bool is_padding = false;  ///< the zero that the padding row brings; it sorts first

    bool operator<(const Column& other) const {
      return value < other.value || (value == other.value && is_padding && !other.is_padding);
    }
  };

  /// A column that has not been deflated, and the chain of those that it has absorbed.
  struct Pole {
    Column column;
    cl_int chain_end;
    bool touches[2];  ///< whether its vector has elements in each half
  };

  /// One merge while it is being deflated.
  struct Deflation {
    Merge& merge;
    double tolerance;
    Index deflated = 0;
  };

  double form_z(const Merge& merge);
  void deflate_block(Deflation& state);
  bool absorb(Deflation& state, Pole& pole, Column column);
  void retire(Deflation& state, Column column);
  void plan_product(Merge& merge);
  void plan_equations(const Level& level);

  bool is_bidiagonal_;
  int exponent_;  ///< the matrix is held divided by this power of two
  std::vector<double> d_, e_;
  Index leaf_order_;
  std::vector<Level> levels_;
  std::vector<Column> columns_, sorted_;  ///< by block; sorted_ is scratch
  std::vector<Pole> poles_;               ///< of the current level
  LevelPlan<R> plan_;
};

}  // namespace tephra::conquer
