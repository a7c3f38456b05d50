#include "testing/harness/dealt.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace testing {
namespace {

magma_int_t narrow(Index value) { return static_cast<magma_int_t>(value); }

template <class Function>
Function for_type(Type type, std::array<Function, 4> functions) {
  return functions.at(static_cast<size_t>(type));
}

Index block_size(const Routine& routine, Index rows) {
  using Functions = std::array<magma_int_t (*)(magma_int_t), 4>;
  const Functions getrf{magma_get_sgetrf_nb, magma_get_dgetrf_nb, magma_get_cgetrf_nb,
                        magma_get_zgetrf_nb};
  const Functions potrf{magma_get_spotrf_nb, magma_get_dpotrf_nb, magma_get_cpotrf_nb,
                        magma_get_zpotrf_nb};
  const Functions geqrf{magma_get_sgeqrf_nb, magma_get_dgeqrf_nb, magma_get_cgeqrf_nb,
                        magma_get_zgeqrf_nb};
  const std::string stem = routine.host.substr(1, 5);
  return for_type(routine.type, stem == "getrf"   ? getrf
                                : stem == "potrf" ? potrf
                                                  : geqrf)(narrow(rows));
}

}  // namespace

DealtCall::DealtCall(const Routine& routine, const Parameters& parameters, magma_queue_t queue)
    : routine_(routine), p_(parameters), queue_(queue), nb_(block_size(routine, m_)) {
  add_queues();
  add_buffers();
}

void DealtCall::add_queues() {
  std::vector<magma_device_t> devices(MagmaMaxGPUs);
  magma_int_t count = 0;
  require_success(magma_getdevices(devices.data(), MagmaMaxGPUs, &count), "magma_getdevices");
  if (p_.ngpu > count) {
    throw std::runtime_error("--ngpu " + std::to_string(p_.ngpu) + ": the number of devices is " +
                             std::to_string(count));
  }
  magma_device_t first = nullptr;
  require_success(
      clGetCommandQueueInfo(queue_, CL_QUEUE_DEVICE, sizeof(magma_device_t), &first, nullptr),
      "clGetCommandQueueInfo");
  std::erase(devices, first);
  devices.insert(devices.begin(), first);
  queues = {queue_};
  while (std::ssize(queues) < 2 * p_.ngpu) {
    magma_queue_t made = nullptr;
    require_success(magma_queue_create(devices[queues.size() / 2], &made), "magma_queue_create");
    own_queues_.emplace_back(made, magma_queue_destroy);
    queues.push_back(made);
  }
}

void DealtCall::add_buffers() {
  std::vector<Index> shares(static_cast<size_t>(parts_));
  for (Index begin = 0; begin < p_.n; begin += nb_)
    shares[static_cast<size_t>(begin / nb_ % parts_)] += std::min(nb_, p_.n - begin);

  const bool lies_across = deals_rows_ || is_transposed_;
  const Index alignment = is_transposed_ ? 32 : p_.alignment;
  ld = std::max<Index>(1, lies_across ? shares.front() : m_) + p_.padding;
  ld = (ld + alignment - 1) / alignment * alignment;
  for (const Index share : shares) {
    const Index rows = lies_across ? share : m_, cols = lies_across ? m_ : share;
    const Index elements = rows * cols == 0 ? 0 : offset_ + (cols - 1) * ld + rows + p_.padding;
    const size_t bytes = static_cast<size_t>(elements) * bytes_of(routine_.type);
    buffers.push_back(memory_.emplace_back(queue_, bytes));
    if (bytes == 0) continue;
    const cl_uint not_a_number = CL_UINT_MAX;
    require_success(clEnqueueFillBuffer(queue_, buffers.back(), &not_a_number, sizeof not_a_number,
                                        0, bytes, 0, nullptr, nullptr),
                    "clEnqueueFillBuffer");
  }
}

void DealtCall::copy(WholeMatrix A, bool deals_out) const {
  const auto transpose =
      for_type(routine_.type, std::array{magmablas_stranspose, magmablas_dtranspose,
                                         magmablas_ctranspose, magmablas_ztranspose});
  for (Index begin = 0; begin < p_.n && m_ > 0; begin += nb_) {
    const Index block = begin / nb_, local = block / parts_ * nb_,
                width = std::min(nb_, p_.n - begin);
    WholeMatrix from{A.buffer, A.offset + begin * (deals_rows_ ? 1 : A.ld), A.ld};
    WholeMatrix to{buffers[static_cast<size_t>(block % parts_)],
                   offset_ + local * (deals_rows_ || is_transposed_ ? 1 : ld), ld};
    if (!deals_out) std::swap(from, to);
    magma_int_t rows = narrow(m_), cols = narrow(width);
    if (deals_rows_ || (is_transposed_ && !deals_out)) std::swap(rows, cols);
    const auto from_offset = static_cast<size_t>(from.offset),
               to_offset = static_cast<size_t>(to.offset);
    if (is_transposed_) {
      transpose(rows, cols, from.buffer, from_offset, narrow(from.ld), to.buffer, to_offset,
                narrow(to.ld), queue_);
    } else {
      magma_copymatrix(rows, cols, static_cast<magma_int_t>(bytes_of(routine_.type)), from.buffer,
                       from_offset, narrow(from.ld), to.buffer, to_offset, narrow(to.ld), queue_);
    }
  }
  require_success(magma_queue_sync(queue_), "magma_queue_sync");
}

magma_int_t DealtCall::run(void* by_product) {
  magma_int_t info = 0;
  std::vector<Slot> slots;
  if (is("getrf_msub")) slots.push_back({p_.transA});
  if (is("msub")) slots.push_back({p_.nsub});
  slots.insert(
      slots.end(),
      {{p_.ngpu}, {is("potrf") ? Index{p_.uplo} : m_}, {p_.n}, {.pointer = buffers.data()}});
  if (!is("geqrf")) slots.push_back({offset_});
  slots.push_back({ld});
  if (!is("potrf")) slots.push_back({.pointer = by_product});
  slots.insert(slots.end(), {{.pointer = queues.data(), .holds_queues = true}, {.pointer = &info}});
  routine_.call(slots, queue_);
  return info;
}

std::vector<std::vector<std::byte>> DealtCall::contents() const {
  std::vector<std::vector<std::byte>> all;
  all.reserve(memory_.size());
  for (const Buffer& buffer : memory_) all.push_back(buffer.values<std::byte>());
  return all;
}

std::string undivided_driver(const Routine& routine) {
  const std::string stem = routine.host.substr(0, 6);
  return "testing_" + stem + (stem.ends_with("geqrf") ? "2_gpu" : "_gpu");
}

}  // namespace testing
