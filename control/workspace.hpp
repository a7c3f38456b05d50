// Scratch device memory, pooled because creating a buffer costs as much as dozens of launches.
#pragma once

#include <map>
#include <mutex>

#include "control/opencl.hpp"
#include "control/rehearsal.hpp"
#include "control/view.hpp"

namespace tephra {

/// The idle buffers of one in-order queue. A buffer may come back while work on it is still
/// queued, since its next user is queued behind that work.
class WorkspacePool {
  using Buffers = std::multimap<size_t, Owned<cl_mem>>;

 public:
  using Loan = Buffers::node_type;

  /// It clears `rehearsed` whenever it shrinks.
  WorkspacePool(cl_context context, cl_command_queue queue, RehearsedCalls& rehearsed)
      : context_(context), queue_(queue), rehearsed_(rehearsed) {}

  Loan take(size_t bytes);
  void give_back(Loan loan);
  size_t idle_bytes();
  void clear();

 private:
  Owned<cl_mem> allocate(size_t bytes);

  cl_context context_;
  cl_command_queue queue_;
  RehearsedCalls& rehearsed_;
  std::mutex mutex_;
  Buffers idle_;
};

/// Uninitialised elements, on loan until the end of the scope.
template <class T>
class Workspace {
 public:
  Workspace(WorkspacePool& pool, Index count)
      : pool_(pool), count_(count), loan_(pool.take(static_cast<size_t>(count) * sizeof(T))) {}
  ~Workspace() { pool_.give_back(std::move(loan_)); }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  cl_mem buffer() const { return loan_.mapped().get(); }
  Vector<T> vector() const { return {buffer(), 0, count_}; }

  /// The first elements as `members` unpadded matrices.
  Matrix<T> matrix(Index rows, Index cols, Index members = 1) const {
    return {buffer(), 0, rows, cols, 1, rows, false, {members, rows * cols}};
  }

 private:
  WorkspacePool& pool_;
  Index count_;
  WorkspacePool::Loan loan_;
};

}  // namespace tephra
