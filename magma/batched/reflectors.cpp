#include "magma/batched/reflectors.hpp"

#include "control/transfer/host_matrix.hpp"
#include "kernels/batched/reflect.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/qr/reflectors.hpp"

namespace tephra::batched {
namespace {

/// The members fill the device, so blocks need only be wide enough to keep the products from being
/// bound by memory. Wider ones would spend more on their triangular factors.
Index block_width(Index reflectors) {
  return std::min<Index>(reflectors, reflectors > 128 ? 64 : 32);
}

/// One block of each member's reflectors at a time, as I - V F V^H.
template <Scalar T>
class BlockReflector {
 public:
  BlockReflector(Queue& q, Matrix<const T> A, Vector<const T> tau)
      : q_(q),
        A_(A),
        tau_(tau),
        width_(block_width(tau.size)),
        vectors_(q, A.rows, width_, A.batch.count),
        factor_(q, width_, width_, A.batch.count) {}

  Index width() const { return width_; }

  /// Copies those columns of A, which are then free to change.
  void take(Range block) {
    V_ = vectors_.corner(A_.rows - block.begin, block.size());
    F_ = factor_.corner(block.size(), block.size());
    lacpy<T>(q_, strict_triangle(Uplo::lower), A_({block.begin, A_.rows}, block), V_);
    laset<T>(q_, one_sided(Uplo::upper), 0, 1, V_.row_block(V_.all_cols()));
    larft<T>(q_, V_, tau_(block), F_);
  }

  /// C starts at the block's first row.
  void apply(Op op, Matrix<T> C) const { larfb<T>(q_, Side::left, op, V_, F_, C); }

 private:
  Queue& q_;
  Matrix<const T> A_;
  Vector<const T> tau_;
  Index width_;
  DeviceMatrix<T> vectors_, factor_;
  Matrix<T> V_{}, F_{};
};

}  // namespace

template <Scalar T>
void apply_q(Queue& q, Side side, Op op, Matrix<const T> A, Vector<const T> tau, Matrix<T> C) {
  if (side == Side::right)
    return apply_q<T>(q, Side::left, op == Op::none ? Op::adjoint : Op::none, A, tau, adjoint(C));
  if (C.empty() || tau.empty()) return;
  if (C.rows <= kernels::most_reflected_rows<T>) return kernels::reflect<T>(q, op, A, tau, C);
  if (C.batch.count == 1) return unmqr<T>(q, side, op, A, tau, C);

  BlockReflector<T> H(q, A, tau);
  for (const Range block : (op == Op::none ? blocks_from_last : blocks)(tau.size, H.width())) {
    H.take(block);
    H.apply(op, C.row_block({block.begin, C.rows}));
  }
}

template <Scalar T>
void form_q(Queue& q, Matrix<T> A, Vector<const T> tau) {
  const auto to_identity = [&](Range columns) {
    laset<T>(q, {}, 0, 0, A({0, columns.begin}, columns));
    laset<T>(q, {}, 0, 1, A({columns.begin, A.rows}, columns));
  };
  if (A.empty() || tau.empty()) return to_identity(A.all_cols());
  if (A.rows <= kernels::most_reflected_rows<T>) {
    const DeviceMatrix<T> V(q, A.rows, tau.size, A.batch.count);
    lacpy<T>(q, {}, A.col_block({0, tau.size}), V.matrix());
    to_identity(A.all_cols());
    return kernels::reflect<T>(q, Op::none, V.matrix(), tau, A);
  }

  BlockReflector<T> H(q, A, tau);
  to_identity({tau.size, A.cols});
  for (const Range block : blocks_from_last(tau.size, H.width())) {
    H.take(block);
    to_identity(block);
    H.apply(Op::none, A({block.begin, A.rows}, {block.begin, A.cols}));
  }
}

#define INSTANTIATE(T)                                                                     \
  template void apply_q<T>(Queue&, Side, Op, Matrix<const T>, Vector<const T>, Matrix<T>); \
  template void form_q<T>(Queue&, Matrix<T>, Vector<const T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::batched
