#include "magma/conquer/spectrum.hpp"

#include <span>

#include "control/tuning.hpp"
#include "kernels/conquer/whole.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/blas/level3.hpp"

namespace tephra::conquer {
namespace {

using kernels::column_of;
using kernels::SecularField;

constexpr Index table_cols = column_of(SecularField::field_count);

/// Some columns of a table, end to end.
template <class R>
Vector<R> fields(Matrix<R> table, SecularField begin, SecularField end) {
  const auto part = table.col_block({column_of(begin), column_of(end)});
  return {part.buffer, part.offset, part.rows * part.cols};
}

/// `host` must stay as it is until the queue has been waited for.
template <class T>
void start_upload(Queue& q, const std::vector<T>& host, Vector<T> x) {
  upload(q, host.data(), 0, runs_of(as_column(x({0, std::ssize(host)}))), Wait::no);
}

/// The products of laed3 and lasd3. For each block, its rows of the stack `product` = its rows of
/// `kept` times its rows of S.
template <class R>
void multiply_stacks(Queue& q, const Level& level, Matrix<R> kept, Matrix<R> S, Matrix<R> product) {
  // One upload carries each member's MemberShape, and after those each member's start.
  std::vector<Index> table, starts;
  const Index ld = kept.col_stride;
  Index rows = 0, cols = 0, depth = 0, start_bits = ld;
  for (const Merge& merge : level.merges) {
    for (const int half : {0, 1}) {
      if (merge.roots.empty()) continue;
      const Range block = merge.halves[half];
      table.insert(table.end(), {block.size(), merge.roots.size(), merge.kept[half], ld, ld, ld});
      starts.push_back(block.begin);
      rows = std::max(rows, block.size());
      cols = std::max(cols, merge.roots.size());
      depth = std::max(depth, merge.kept[half]);
      start_bits |= block.begin;
    }
  }
  if (starts.empty()) return;
  const Index first_start = std::ssize(table);
  table.insert(table.end(), starts.begin(), starts.end());
  const auto members = q.workspace<Index>(std::ssize(table));
  hand_over(q, std::move(table), members.vector());

  kept.batch = S.batch =
      product.batch = {std::ssize(starts), start_bits & -start_bits, members.buffer(), first_start};
  blas::gemm<R>(q, 1, kept({0, rows}, {0, depth}), S({0, depth}, {0, cols}), 0,
                product({0, rows}, {0, cols}), {.shapes = members.buffer()});
}

}  // namespace

/// Takes the vectors up the tree through three stacks, each as wide as the last merge's halves.
template <class R>
class Spectrum<R>::Builder {
 public:
  Builder(const Spectrum& spectrum, Range wanted)
      : spectrum_(spectrum),
        q_(spectrum.q_),
        levels_(spectrum.tree_.levels()),
        n_(spectrum.n_),
        ld_(round_up(n_, 16)),
        width_(levels_.back().merges.front().halves[0].size()),
        stacks_{q_.workspace<R>(ld_ * width_), q_.workspace<R>(ld_ * width_),
                q_.workspace<R>(ld_ * width_)},
        last_moves_(q_.pool(), n_),
        places_(q_.pool(), n_) {
    plan_last_merge(wanted);
  }

  void form(Side side, Matrix<R> Z) {
    if (Z.empty()) return;
    Matrix<R> blocks = stack(0), merged = stack(1);
    const Matrix<R> kept = stack(2);
    const auto leaves =
        (side == Side::left ? spectrum_.left_leaves_ : spectrum_.right_leaves_).matrix();
    lacpy<R>(q_, {}, leaves, blocks.col_block(leaves.all_cols()));

    // Once deflation has emptied `blocks`, it holds the coefficients.
    const Index last = std::ssize(levels_) - 1;
    for (Index level = 0; level < last; ++level) {
      deflate(side, level, spectrum_.moves_.vector()(spectrum_.entries_of(level)), blocks, kept,
              merged);
      fill(side, level, 0, blocks.col_block({0, levels_[level].order}));
      multiply_stacks(q_, levels_[level], kept, blocks, merged);
      std::swap(blocks, merged);
    }

    deflate(side, last, last_moves_.vector(), blocks, kept, Z);
    const Merge& top = levels_[last].merges.front();
    for (Index root = wanted_roots_.begin; root < wanted_roots_.end; root += width_) {
      const Range panel{0, std::min(width_, wanted_roots_.end - root)};
      fill(side, last, root, blocks.col_block(panel));
      for (const int half : {0, 1}) {
        const Range rows = top.halves[half];
        const Index depth = top.kept[half];
        blas::gemm<R>(q_, 1, kept(rows, {0, depth}),
                      blocks({rows.begin, rows.begin + depth}, panel), 0, merged(rows, panel));
      }
      kernels::place_columns<R>(q_, merged.col_block(panel),
                                places_.vector()({root, root + panel.end}), Z);
    }
  }

 private:
  /// The last merge sends the wanted columns to their sorted places, and drops the others.
  void plan_last_merge(Range wanted) {
    std::vector<cl_int> places = spectrum_.tree_.ranks();
    const auto roots = std::span(places).first(levels_.back().poles());
    wanted_roots_ = {std::lower_bound(roots.begin(), roots.end(), wanted.begin) - roots.begin(),
                     std::lower_bound(roots.begin(), roots.end(), wanted.end) - roots.begin()};
    for (cl_int& place : places) {
      const bool is_wanted = place >= wanted.begin && place < wanted.end;
      place = is_wanted ? static_cast<cl_int>(place - wanted.begin) : -1;
    }
    auto moves = spectrum_.tree_.plan().moves;
    for (auto& move : moves) {
      if (move.merged_col >= 0) move.merged_col = places[move.merged_col];
    }
    hand_over(q_, std::move(moves), last_moves_.vector());
    hand_over(q_, std::move(places), places_.vector());
  }

  Matrix<R> stack(int which) const { return stacks_[which].matrix(ld_, width_).row_block({0, n_}); }
  auto rows_of(Index level) const { return spectrum_.rows_.vector()(spectrum_.entries_of(level)); }

  void deflate(Side side, Index level, Vector<kernels::ColumnMove<R>> moves, Matrix<R> blocks,
               Matrix<R> kept, Matrix<R> merged) {
    kernels::deflate_vectors<R>(q_, side, levels_[level].order, rows_of(level), moves, blocks, kept,
                                merged);
  }

  void fill(Side side, Index level, Index first_root, Matrix<R> S) {
    kernels::fill_coefficients<R>(q_, side, spectrum_.equations(level), rows_of(level), first_root,
                                  S);
  }

  const Spectrum& spectrum_;
  Queue& q_;
  const std::vector<Level>& levels_;
  Index n_, ld_, width_;
  Workspace<R> stacks_[3];
  Workspace<kernels::ColumnMove<R>> last_moves_;
  Workspace<cl_int> places_;  ///< of the last merge's columns
  Range wanted_roots_;
};

template <class R>
Spectrum<R>::Spectrum(Queue& q, Problem problem, const std::vector<R>& d, const std::vector<R>& e,
                      Sides sides)
    : q_(q),
      n_(std::ssize(d)),
      squared_(problem == Problem::bidiagonal),
      tree_(problem, d, e, q.tuning<R>().conquer.leaf_order),
      levels_(std::ssize(tree_.levels())),
      left_leaves_(q, n_, sides.left ? tree_.leaf_order() : 0),
      right_leaves_(q, n_, sides.right ? tree_.leaf_order() : 0),
      tables_(q.pool(), levels_ * n_ * table_cols),
      spans_(q.pool(), levels_ * n_),
      rows_(q.pool(), levels_ * n_),
      moves_(q.pool(), levels_ * n_) {
  solve_leaves();
  for (Index level = 0; level < levels_; ++level) solve_level(level);
}

template <class R>
void Spectrum<R>::solve_leaves() {
  const Index order = tree_.leaf_order(), count = ceil_div(n_, order);
  const auto each_leaf = [&](Matrix<R> stack) {
    stack.batch = {count, order};
    return stack.row_block({0, order});
  };
  const auto given = q_.workspace<R>(2 * n_), solved = q_.workspace<R>(3 * n_);
  hand_over(q_, tree_.leaves(), given.vector());
  const auto diagonals = each_leaf(given.matrix(n_, 2));
  const kernels::SmallMatrices<R> leaves{.squared = squared_,
                                         .d = first_column(diagonals),
                                         .e = first_column(diagonals.col_block({1, 2})),
                                         .last_order = n_ - (count - 1) * order};
  kernels::conquer_whole<R>(q_, leaves, each_leaf(solved.matrix(n_, 3)),
                            each_leaf(left_leaves_.matrix()), each_leaf(right_leaves_.matrix()));
  tree_.take_leaves(download(q_, solved.vector()));
}

template <class R>
void Spectrum<R>::solve_level(Index level) try {
  tree_.deflate(level);
  const LevelPlan<R>& plan = tree_.plan();
  const Matrix<R> table = equations(level).table;
  const auto spans = spans_.vector()(entries_of(level))(table.all_rows());
  start_upload(q_, plan.given, fields(table, SecularField::pole, SecularField::root));
  start_upload(q_, plan.spans, spans);
  start_upload(q_, plan.rows, rows_.vector()(entries_of(level)));
  if (level < levels_ - 1) start_upload(q_, plan.moves, moves_.vector()(entries_of(level)));
  kernels::solve_secular<R>(q_, equations(level), spans);
  tree_.take_roots(level, download(q_, fields(table, SecularField::root, SecularField::origin)));
} catch (...) {
  clFinish(q_.handle());  // an upload may be reading the plan
  throw;
}

template <class R>
kernels::SecularEquations<R> Spectrum<R>::equations(Index level) const {
  Matrix<R> table = tables_.matrix(tree_.levels()[level].poles(), table_cols);
  table.offset = level * n_ * table_cols;
  return {table, squared_};
}

template <class R>
void Spectrum<R>::form_vectors(Index first, Matrix<R> left, Matrix<R> right) const {
  if (left.empty() && right.empty()) return;
  Builder builder(*this, {first, first + (left.empty() ? right : left).cols});
  builder.form(Side::left, left);
  builder.form(Side::right, right);
}

template class Spectrum<float>;
template class Spectrum<double>;

}  // namespace tephra::conquer
