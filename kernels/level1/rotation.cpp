#include "kernels/level1/rotation.hpp"

#include "kernels/launch.hpp"

namespace tephra::kernels {

template <Scalar T>
void rotg(Queue& q, Vector<T> a, Vector<RotgSecond<T>> b, Vector<Real<T>> c, Vector<T> s) {
  launch(q, {"level1/rotg.cl", "rotg", defines<T>()}, {1, 1}, a, b, c, s);
}

template <std::floating_point T>
void rotmg(Queue& q, Vector<T> d1, Vector<T> d2, Vector<T> x1, Vector<const T> y1,
           Vector<T> param) {
  launch(q, {"level1/rotmg.cl", "rotmg", defines<T>()}, {1, 1}, d1, d2, x1, y1, param);
}

#define INSTANTIATE(T) \
  template void rotg<T>(Queue&, Vector<T>, Vector<RotgSecond<T>>, Vector<Real<T>>, Vector<T>);
FOR_EACH_SCALAR(INSTANTIATE)

#define INSTANTIATE_REAL(T) \
  template void rotmg<T>(Queue&, Vector<T>, Vector<T>, Vector<T>, Vector<const T>, Vector<T>);
INSTANTIATE_REAL(float)
INSTANTIATE_REAL(double)

}  // namespace tephra::kernels
