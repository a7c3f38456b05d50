#include "kernels/level1/update.hpp"

#include "kernels/level1/packet.hpp"

namespace tephra::kernels {
namespace {

#include "kernels/level1/update_shared.cl"

template <Scalar T>
void update(Queue& q, Job job, Vector<const T> x, Vector<T> y, T c = 0, T s = 0,
            Vector<const T> param = {}) {
  if (x.empty()) return;
  Deal deal = deal_out<T>(q, job == SWAP ? &Level1Tuning::swap : &Level1Tuning::update, x.size);
  deal.macros.add({{"JOB", job}});
  launch(q, {"level1/update.cl", "update", deal.macros}, deal.grid, deal.tiles, x, y, c, s, param);
}

}  // namespace

template <Scalar T>
void copy(Queue& q, Vector<const T> x, Vector<T> y) {
  update<T>(q, COPY, x, y);
}

template <Scalar T>
void swap(Queue& q, Vector<T> x, Vector<T> y) {
  update<T>(q, SWAP, x, y);
}

template <Scalar T>
void scal(Queue& q, T alpha, Vector<T> x) {
  if (alpha != T{1}) update<T>(q, SCAL, x, x, alpha);
}

template <Scalar T>
void axpy(Queue& q, T alpha, Vector<const T> x, Vector<T> y) {
  if (alpha != T{0}) update<T>(q, AXPY, x, y, alpha);
}

template <Scalar T>
void rot(Queue& q, Vector<T> x, Vector<T> y, Real<T> c, T s) {
  update<T>(q, ROTATE, x, y, c, s);
}

template <std::floating_point T>
void rotm(Queue& q, Vector<T> x, Vector<T> y, Vector<const T> param) {
  update<T>(q, ROTATE, x, y, 0, 0, param);
}

#define INSTANTIATE(T)                                          \
  template void copy<T>(Queue&, Vector<const T>, Vector<T>);    \
  template void swap<T>(Queue&, Vector<T>, Vector<T>);          \
  template void scal<T>(Queue&, T, Vector<T>);                  \
  template void axpy<T>(Queue&, T, Vector<const T>, Vector<T>); \
  template void rot<T>(Queue&, Vector<T>, Vector<T>, Real<T>, T);
FOR_EACH_SCALAR(INSTANTIATE)
template void rotm<float>(Queue&, Vector<float>, Vector<float>, Vector<const float>);
template void rotm<double>(Queue&, Vector<double>, Vector<double>, Vector<const double>);

}  // namespace tephra::kernels
