#include "magma/schur/similarity.hpp"

#include "magma/auxiliary/elementwise.hpp"
#include "magma/blas/level3.hpp"

namespace tephra {
namespace {

/// X = X V. The product lies in memory as X does, which may be an adjoint.
template <Scalar T>
void multiply_in_place(Queue& q, Matrix<T> X, Matrix<const T> V) {
  if (X.empty()) return;
  const bool is_adjoint = !X.is_column_major() || X.conjugated;
  const Matrix<T> stored = is_adjoint ? adjoint(X) : X;
  const DeviceMatrix<T> product(q, stored.rows, stored.cols);
  blas::gemm<T>(q, 1, is_adjoint ? adjoint(V) : stored, is_adjoint ? stored : V, 0,
                product.matrix());
  lacpy<T>(q, {}, product.matrix(), stored);
}

}  // namespace

template <Scalar T>
Window<T> Similarity<T>::fetch(Range rows) {
  Window<T> window(q_, H_(rows, rows));
  catch_up();
  q_.flush();
  return window;
}

template <Scalar T>
void Similarity<T>::put_back(const Window<T>& window, Range rows, Index urgent_begin) {
  const Index n = window.order(), ld = DeviceMatrix<T>::aligned(n);
  std::vector<T> both(static_cast<size_t>(2 * n * ld));
  for (Index j = 0; j < n; ++j) {
    std::copy_n(&window.factor().at(0, j), n, both.begin() + j * ld);
    std::copy_n(&window.block().at(0, j), n, both.begin() + (n + j) * ld);
  }
  const auto memory = std::make_shared<const Workspace<T>>(q_.pool(), std::ssize(both));
  hand_over(q_, std::move(both), memory->vector());
  const Matrix<T> uploaded = memory->matrix(ld, 2 * n), V = uploaded({0, n}, {0, n});
  lacpy<T>(q_, {}, uploaded({0, n}, {n, 2 * n}), H_(rows, rows));
  multiply_in_place<T>(q_, H_({urgent_begin, rows.begin}, rows), V);
  postponed_.push_back([this, rows, urgent_begin, V, memory] {
    if (keeps_all_) {
      multiply_in_place<T>(q_, H_({0, urgent_begin}, rows), V);
      multiply_in_place<T>(q_, adjoint(H_(rows, {rows.end, H_.cols})), V);
    }
    if (!Z_.empty()) multiply_in_place<T>(q_, Z_.col_block(rows), V);
  });
}

template <Scalar T>
void Similarity<T>::catch_up() {
  for (const auto& products : postponed_) products();
  postponed_.clear();
}

#define INSTANTIATE(T) template class Similarity<T>;
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra
