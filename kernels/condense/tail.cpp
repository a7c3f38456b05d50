#include "kernels/condense/tail.hpp"

#include "control/transfer/host_matrix.hpp"
#include "kernels/auxiliary/strip.hpp"
#include "kernels/auxiliary/tiling.hpp"

namespace tephra::kernels {

#include "kernels/condense/tail_shared.cl"

namespace {

template <Scalar T>
void reduce_resident(Queue& q, Form form, StripShape shape, std::array<Matrix<T>, 2> copies,
                     Condensed<T> results) {
  const Index letters = Index{BOXED_STEPS} * BOXES * shape.items * shape.item_rows *
                        Index{sizeof(T) / sizeof(cl_uint)};
  const auto mail = q.workspace<cl_ulong>(letters);
  zero_words(q, mail.buffer(), 2 * letters);
  launch_together(q,
                  {"condense/resident.cl", "reduce_resident",
                   strip_defines<T>(shape).add({{"IS_HERMITIAN", form == Form::tridiagonal}})},
                  {ceil_div(copies[0].rows, shape.width), shape.items}, copies[0], copies[1],
                  mail.buffer(), results.d, results.e, results.tau, results.odd_tau);
}

}  // namespace

template <Scalar T>
void reduce_tail(Queue& q, Form form, Matrix<T> A, std::array<Matrix<T>, 2> copies,
                 Condensed<T> results) {
  const CondenseTuning& tuning = q.tuning<T>().condense;
  const bool is_hermitian = form == Form::tridiagonal;

  // v, w and tau of three steps in turn. Those before the first are zeros.
  const Index room = round_up(std::max(A.rows, A.cols) + 1, 32);
  const auto vectors = q.workspace<T>(6 * room);
  zero_words(q, vectors.buffer(), 6 * room * Index{sizeof(T) / sizeof(cl_uint)});
  const auto v_of = [&](Index step, Index i) { return narrow((step + 3) % 3 * 2 * room + i); };
  const auto w_of = [&](Index step, Index i) { return v_of(step, room + i); };
  const auto place = [](auto x, Index i) { return i < x.size ? x.offset + i * x.stride : -1; };

  for (Index k = 0; k < std::min(A.rows, A.cols) * (is_hermitian ? 1 : 2); ++k) {
    const bool is_odd = !is_hermitian && k % 2 == 1, is_right = is_odd != (A.rows < A.cols);
    const Index line = is_hermitian ? k : k / 2, older = is_hermitian ? k - 1 : k - 2;
    const Matrix<T> copy = copies[is_right ? 1 : 0];
    const Range rows{line + (is_odd ? 1 : 0), copy.rows};
    const Index top = std::min(rows.begin, copy.rows - 1);  // the last reflector may have no rows
    const Vector<T> tau = is_odd ? results.odd_tau : results.tau;
    const TailStep step{.line = layout_of((is_right ? adjoint(A) : A)(rows, {line, line + 1})),
                        .corner = copy({top, top}, {line, line}).offset,
                        .ld = copy.col_stride,
                        .cols = narrow(copy.cols - line),
                        .is_hermitian = is_hermitian,
                        .own_v = v_of(k, top),
                        .own_w = w_of(k, line),
                        .own_tau = v_of(k, room - 1),
                        .v = v_of(older, top),
                        .w = w_of(older, line),
                        .other_v = v_of(k - 1, line),
                        .other_w = w_of(k - 1, top),
                        .last_tau = v_of(k - 1, room - 1),
                        .d = is_odd ? -1 : place(results.d, line),
                        .e = is_odd || is_hermitian ? place(results.e, line) : -1,
                        .tau = place(tau, line)};
    const Index item_rows =
        std::max<Index>(2, power_above(ceil_div(rows.size(), tuning.tail_items)));
    launch(q,
           {"condense/tail.cl", "tail",
            strip_defines<T>({tuning.tail_items, item_rows, tuning.tail_cols})},
           {std::max<Index>(1, ceil_div(step.cols - 1, tuning.tail_cols)), tuning.tail_items},
           Buffers(A), copy.buffer, vectors.buffer(), results.d.buffer, results.e.buffer,
           tau.buffer, step);
  }
}

template <Scalar T>
void reduce_whole(Queue& q, Form form, std::array<Matrix<T>, 2> copies, Condensed<T> results) {
  const CondenseTuning& tuning = q.tuning<T>().condense;
  const Index members = copies[0].batch.count, items = tuning.whole_items(copies[0].rows);
  const auto shape = tuning.resident_shape(copies[0].rows, copies_for(form));
  if (shape && members == 1) return reduce_resident<T>(q, form, *shape, copies, results);
  const DeviceMatrix<T> vectors(q, copies[0].rows, 6, members);
  launch(q, {"condense/whole.cl", "reduce_whole", defines<T>({{"ITEMS", items}})}, {members, items},
         copies[0], copies[1], form == Form::tridiagonal, vectors.matrix(), results.d, results.e,
         results.tau, results.odd_tau);
}

#define INSTANTIATE(T)                                                                           \
  template void reduce_tail<T>(Queue&, Form, Matrix<T>, std::array<Matrix<T>, 2>, Condensed<T>); \
  template void reduce_whole<T>(Queue&, Form, std::array<Matrix<T>, 2>, Condensed<T>);
FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace tephra::kernels
