#include "kernels/varying/steps.hpp"

#include <bit>
#include <map>

#include "control/transfer/transfer.hpp"

namespace tephra::kernels {
namespace {

using Chosen = std::vector<size_t>;

/// The members whose size_of(member) is not 0, in classes up to 32, 128, 512 and so on. A launch
/// has the largest member's groups for all, so this bounds the share of those that are idle.
template <class SizeOf>
std::map<size_t, Chosen> size_classes(size_t members, const SizeOf& size_of) {
  std::map<size_t, Chosen> classes;
  for (size_t member = 0; member < members; ++member) {
    if (const Index size = size_of(member); size > 0)
      classes[(std::bit_width(static_cast<size_t>(size - 1) / 32) + 1) / 2].push_back(member);
  }
  return classes;
}

template <class T>
Chosen not_empty_in(const Varying<T>& A) {
  Chosen members;
  for (size_t member = 0; member < A.pieces.size(); ++member) {
    if (!is_empty(A[member])) members.push_back(member);
  }
  return members;
}

/// Calls `body` with a view of each operand, as pieces.cl takes it. All have the same count.
template <class Body, class... T>
void with_pieces(Queue& q, const Body& body, const Varying<T>&... operands) {
  std::vector<Piece> pieces;
  (pieces.insert(pieces.end(), operands.pieces.begin(), operands.pieces.end()), ...);
  if (pieces.empty()) return;
  const auto table = q.workspace<Piece>(std::ssize(pieces));
  hand_over(q, std::move(pieces), table.vector());
  Index taken = 0;
  const auto view = [&]<class U>(const Varying<U>& X) {
    const Index count = std::ssize(X.pieces);
    const Batch batch{count, 1, table.buffer(), std::exchange(taken, taken + count)};
    return Matrix<U>{X.buffer, 0, X.rows(), X.cols(), 1, 1, X.conjugated, batch};
  };
  std::apply(body, std::tuple{view(operands)...});
}

template <class T>
Index leading_dimension(const Varying<T>& X, size_t member) {
  return X.is_column_major ? X[member].col_stride : X[member].row_stride;
}

/// One launch of gemm for a column-major C. The table holds the shapes, and then the starts.
template <Scalar T>
void multiply(Queue& q, T alpha, const Varying<const T>& A, const Varying<const T>& B, T beta,
              const Varying<T>& C, std::optional<Trapezoid> region) {
  const size_t count = C.pieces.size();
  constexpr size_t words_of_shape = sizeof(MemberShape) / sizeof(Index);
  const auto table = q.workspace<Index>(static_cast<Index>((words_of_shape + 3) * count));
  std::vector<Index> words;
  words.reserve((words_of_shape + 3) * count);
  for (size_t i = 0; i < count; ++i) {
    words.insert(words.end(), {C[i].rows, C[i].cols, A[i].cols, leading_dimension(A, i),
                               leading_dimension(B, i), leading_dimension(C, i)});
  }
  // The bits of several numbers together are as aligned as the least aligned of them.
  const auto bounded = [&]<class U>(const Varying<U>& X, Index rows, Index cols) {
    Batch batch{static_cast<Index>(count), 0, table.buffer(), std::ssize(words)};
    Index ld = 16;
    for (size_t i = 0; i < count; ++i) {
      batch.stride |= words.emplace_back(is_empty(X[i]) ? 0 : X[i].start);
      ld |= leading_dimension(X, i);
    }
    return Matrix<U>{
        X.buffer,     0,    rows, cols, X.is_column_major ? 1 : ld, X.is_column_major ? ld : 1,
        X.conjugated, batch};
  };
  const Index m = C.rows(), n = C.cols(), k = A.cols();
  const auto left = bounded(A, m, k), right = bounded(B, k, n);
  const auto sum = bounded(C, m, n);
  hand_over(q, std::move(words), table.vector());
  gemm<T>(q, alpha, left, right, beta, sum, {.region = region, .shapes = table.buffer()});
}

}  // namespace

template <Scalar T>
void varying_gemm(Queue& q, T alpha, Varying<const T> A, Varying<const T> B, T beta, Varying<T> C,
                  std::optional<Trapezoid> region) {
  if (!C.is_column_major) {
    if (region) region->uplo = flip(region->uplo);
    return varying_gemm<T>(q, alpha, transpose(std::move(B)), transpose(std::move(A)), beta,
                           transpose(std::move(C)), region);
  }
  A.pieces.resize(C.pieces.size());
  for (size_t i = 0; i < A.pieces.size(); ++i)
    A.pieces[i].cols = alpha == T{0} ? 0 : std::min(A[i].cols, B[i].rows);
  const auto size_of = [&](size_t i) {
    const bool changes = !is_empty(C[i]) && (A[i].cols > 0 || beta != T{1});
    return changes ? std::max(C[i].rows, C[i].cols) : 0;
  };
  for (const auto& [size, members] : size_classes(C.pieces.size(), size_of))
    multiply<T>(q, alpha, A.chosen(members), B.chosen(members), beta, C.chosen(members), region);
}

template <Scalar T>
void varying_solve(Queue& q, T alpha, Uplo uplo, Diag diag, Varying<const T> A, Varying<T> B) {
  A.pieces.resize(B.pieces.size());
  for (size_t i = 0; i < A.pieces.size(); ++i) A.pieces[i].rows = A.pieces[i].cols = B[i].rows;
  if (uplo == Uplo::upper) {
    A = reverse_rows(transpose(reverse_rows(transpose(std::move(A)))));
    B = reverse_rows(std::move(B));
  }
  const TriangularBlock& block = q.tuning<T>().level3.triangular;
  const bool on_cpu = q.device().runs_cpu_kernels();
  const KernelSpec kernel{"varying/triangular.cl", "triangular_block",
                          defines<T>({{"FOR_CPU", on_cpu},
                                      {"SOLVES", true},
                                      {"STRIPS", block.strips},
                                      {"STRIP_ROWS", block.strip_rows},
                                      {"COLUMNS", block.columns},
                                      {"ITEM_COLUMNS", 1}})};
  const auto solve = [&](Matrix<const T> triangles, Matrix<T> sides) {
    launch(q, kernel,
           {ceil_div(sides.cols, block.columns) * sides.batch.count,
            on_cpu ? 1 : block.strips * block.columns},
           alpha, triangles, diag == Diag::unit, sides);
  };
  const auto size_of = [&](size_t i) { return is_empty(B[i]) ? 0 : B[i].cols; };
  for (const auto& [size, members] : size_classes(B.pieces.size(), size_of))
    with_pieces(q, solve, A.chosen(members), B.chosen(members));
}

template <Scalar T>
void varying_potf2(Queue& q, const Varying<T>& A, const Varying<cl_int>& infos, Index first) {
  const FactorizationTuning& tuning = q.tuning<T>().factorization;
  const KernelSpec kernel{"varying/potf2.cl", "potf2",
                          defines<T>({{"FOR_CPU", q.device().runs_cpu_kernels()},
                                      {"SIDE", tuning.potf2_side},
                                      {"PER_ITEM", varying_potf2_per_item<T>(q)}})};
  const auto factor = [&](Matrix<T> blocks, Matrix<cl_int> failures) {
    launch(q, kernel, {blocks.batch.count, tuning.potf2_side * tuning.potf2_side}, blocks, failures,
           first);
  };
  const Chosen members = not_empty_in(A);
  with_pieces(q, factor, A.chosen(members), infos.chosen(members));
}

template <Scalar T>
void varying_lu_panel(Queue& q, const Varying<T>& A, const Varying<magma_int_t>& pivots,
                      const Varying<cl_int>& infos, Index first) {
  const LuTuning& tuning = q.tuning<T>().lu;
  const KernelSpec kernel{
      "varying/lu_panel.cl", "lu_panel",
      defines<T>(
          {integer_bytes, {"WIDTH", varying_panel_width<T>(q)}, {"ITEMS", tuning.few_items}})};
  const auto factor = [&](Matrix<T> rows, Matrix<magma_int_t> found, Matrix<cl_int> failures) {
    launch(q, kernel, {rows.batch.count, tuning.few_items}, rows, found, failures, first);
  };
  const Chosen members = not_empty_in(pivots);
  with_pieces(q, factor, A.chosen(members), pivots.chosen(members), infos.chosen(members));
}

#define INSTANTIATE(T)                                                                        \
  template void varying_gemm<T>(Queue&, T, Varying<const T>, Varying<const T>, T, Varying<T>, \
                                std::optional<Trapezoid>);                                    \
  template void varying_solve<T>(Queue&, T, Uplo, Diag, Varying<const T>, Varying<T>);        \
  template void varying_potf2<T>(Queue&, const Varying<T>&, const Varying<cl_int>&, Index);   \
  template void varying_lu_panel<T>(Queue&, const Varying<T>&, const Varying<magma_int_t>&,   \
                                    const Varying<cl_int>&, Index);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
