// The operands of batched factorizations. Unlike those of batched BLAS, their tables of starts are
// not read here: the device checks them, against the bounds that are found here.
#pragma once

#include "control/error.hpp"
#include "interface_opencl/guarded.hpp"
#include "interface_opencl/parameters.hpp"
#include "kernels/batched/members.hpp"

// Contiguous elements for each member, such as pivots.
#define STRIDED_ARRAYS(x) ARRAY(x), magma_int_t x##_stride
#define STRIDED_ARRAYS_ARG(x) (ViewArg{x, x##_offset, 1, x##_stride})
#define LISTED_ARRAYS(x) cl_mem x, cl_mem x##_starts, size_t x##_starts_offset
#define LISTED_ARRAYS_ARG(x) \
  (ViewArg{x, 0, 1, std::nullopt, BufferArg{x##_starts, x##_starts_offset}})

namespace tephra {

/// As with Args, call one method for each argument in turn.
class BatchArgs : public Args {
 public:
  BatchArgs(Queue& q, const char* routine, Index count)
      : Args(q, routine), count_(std::max<Index>(0, count)), given_(count) {
    expect_batch(count);
  }

  template <class T>
  Members<T> matrices(const char* name, const ViewArg& X, Index rows, Index cols) {
    const Name own{position() + 1, name};
    const auto view = matrix<T>(name, {X.buffer, X.offset, X.step, X.member_stride}, rows, cols);
    return with_table(own, X, view);
  }

  /// One column of `length` for each member.
  template <class T>
  Members<T> arrays(const char* name, const ViewArg& x, Index length) {
    const Name own = next(name);
    const Index stride = x.member_stride.value_or(0);
    if (x.member_stride) {
      const Index least = kind_of<T>.is_written && count_ > 1 ? length : 0;
      size(text("stride", name + 1).c_str(), stride, least);
    }
    check_extent(own, {x.buffer, x.offset}, extent_of(length, count_, stride), kind_of<T>);
    const auto offset = static_cast<Index>(x.offset);
    return with_table(own, x,
                      Matrix<T>{x.buffer, offset, length, 1, 1, length, false, {count_, stride}});
  }

  Infos infos(BufferArg dinfo) {
    const Infos all = array<magma_int_t>("dinfo", dinfo, count_);
    return {all.buffer, all.offset, 1, 1, false, {count_, 1}};
  }

  void batch_count() { size("batchCount", given_); }

 private:
  /// The buffer is known to hold one member.
  template <class T>
  Members<T> with_table(Name name, const ViewArg& X, Matrix<T> view) const {
    if (!X.starts) return {view};
    check_extent({name.position, text(name.text, "_starts").c_str()}, *X.starts, count_,
                 kind_of<const cl_ulong>);
    view.batch = {count_, 1, X.starts->buffer, static_cast<Index>(X.starts->offset)};
    const Index room = capacity(name, X.buffer, !view.empty(), kind_of<T>);
    return {view, {room - extent_of(view.rows, view.cols, view.col_stride), name.position}};
  }

  Index count_, given_;
};

/// Runs `body(BatchArgs&, Queue&)`, and returns MAGMA_SUCCESS or the code of what it threw.
template <class Body>
magma_int_t guarded_batch(const char* routine, Index count, magma_queue_t queue, Body body) {
  return guarded(routine, queue, [&](Args&, Queue& q) {
    BatchArgs args(q, routine, count);
    body(args, q);
  });
}

}  // namespace tephra
