// A call of an _mgpu or _msub routine, with the queues and buffers that it takes.
#pragma once

#include <vector>

#include "testing/harness/parameters.hpp"
#include "testing/harness/routine.hpp"
#include "testing/harness/session.hpp"

namespace testing {

/// A column-major matrix in one buffer.
struct WholeMatrix {
  cl_mem buffer;
  Index offset, ld;
};

class DealtCall {
 public:
  /// Its first device is that of `queue`. All of a buffer that is not an element is NaN.
  DealtCall(const Routine& routine, const Parameters& parameters, magma_queue_t queue);

  // These wait.
  void deal_out(WholeMatrix A) const { copy(A, true); }
  void collect(WholeMatrix A) const { copy(A, false); }

  /// `by_product` is ipiv or tau, if the routine has one. Returns info.
  magma_int_t run(void* by_product);

  /// The bytes of all buffers.
  std::vector<std::vector<std::byte>> contents() const;

  std::vector<cl_mem> buffers;
  std::vector<magma_queue_t> queues;
  Index ld = 1;

 private:
  bool is(const char* part) const { return routine_.name.find(part) != std::string::npos; }
  void add_queues();
  void add_buffers();
  void copy(WholeMatrix A, bool deals_out) const;

  const Routine& routine_;
  Parameters p_;
  magma_queue_t queue_;
  Index m_ = is("potrf") ? p_.n : p_.m, parts_ = p_.ngpu * (is("msub") ? p_.nsub : 1);
  Index offset_ = is("geqrf") ? 0 : p_.offset, nb_;
  bool deals_rows_ = is("potrf") && p_.uplo == MagmaLower;
  bool is_transposed_ = is("getrf_msub") && p_.transA == MagmaNoTrans;
  std::vector<Buffer> memory_;
  std::vector<std::shared_ptr<_cl_command_queue>> own_queues_;
};

/// The driver of the routine on one buffer with the same results: testing_dgetrf_gpu for
/// magma_dgetrf_msub.
std::string undivided_driver(const Routine& routine);

}  // namespace testing
