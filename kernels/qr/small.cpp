#include "kernels/qr/small.hpp"

#include "kernels/launch.hpp"

namespace tephra::kernels {
namespace {

/// An item takes a whole column by itself, so long ones are faster in the leaves' registers.
constexpr Index items = 64, most_rows = 256;

template <Scalar T>
bool try_launch(Queue& q, Matrix<T> A, Vector<T> tau, Matrix<T> B, Vector<cl_int> infos) {
  const Index cols = A.cols + B.cols, bytes = (A.rows | 1) * cols * Index{sizeof(T)};
  if (q.device().runs_cpu_kernels() || cols > items || A.rows > most_rows) return false;
  // Less local memory lets more groups be resident.
  const Index available = q.device().local_memory_bytes - 1024;
  Index capacity = 0;
  for (const Index kib : {5, 10, 18, 36}) {
    if (kib << 10 <= available && capacity < items / cols * bytes) capacity = kib << 10;
  }
  if (capacity < bytes) return false;

  const Index teams = std::min(items / cols, capacity / bytes), members = A.batch.count;
  launch(
      q,
      {"qr/small.cl", "small_qr",
       defines<T>(
           {{"ITEMS", items}, {"CAPACITY", capacity / Index{sizeof(T)}}, {"SOLVES", B.cols > 0}})},
      {ceil_div(members, teams), items}, A, tau, B, infos, members, narrow(teams));
  return true;
}

}  // namespace

template <Scalar T>
bool try_small_qr(Queue& q, Matrix<T> A, Vector<T> tau) {
  return A.batch.count > 1 && try_launch<T>(q, A, tau, {}, {});
}

template <Scalar T>
bool try_small_least_squares(Queue& q, Matrix<T> A, Matrix<T> B, DeviceInfo info) {
  return try_launch<T>(q, A, {}, B, info.first_failure);
}

#define INSTANTIATE(T)                                         \
  template bool try_small_qr<T>(Queue&, Matrix<T>, Vector<T>); \
  template bool try_small_least_squares<T>(Queue&, Matrix<T>, Matrix<T>, DeviceInfo);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
