#include "testing/netlib/forward.hpp"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "testing/harness/session.hpp"

extern "C" [[gnu::weak]] void xerbla_(const char* name, const int* position, size_t name_length);

namespace netlib {
namespace {

/// A bad argument goes to the program's xerbla. Anything else ends the program.
void handle_error(const char* routine, magma_int_t code, const char* message, void* /*unused*/) {
  if (code <= MAGMA_ERR || xerbla_ == nullptr) {
    std::fprintf(stderr, "tephra_netlib: %s: %s\n", routine, message);
    std::_Exit(EXIT_FAILURE);
  }
  std::string name = routine + std::strlen("magma_");
  for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
  name.resize(std::max<size_t>(6, name.size()), ' ');
  const auto position = static_cast<int>(-code);
  xerbla_(name.data(), &position, name.size());
}

struct Device {
  Device() {
    unsetenv("LD_PRELOAD");  // the driver may start a linker
    magma_set_error_handler(handle_error, nullptr);
    std::fprintf(stderr, "tephra_netlib: running on %s\n",
                 session.device_text(CL_DEVICE_NAME).c_str());
  }

  void reserve(size_t bytes) {
    if (bytes <= capacity) return;
    capacity = 2 * bytes;
    buffer = testing::Buffer(session.queue(), capacity);
  }

  testing::Session session;
  testing::Buffer buffer;
  size_t capacity = 0;
};

/// Never destroyed: the driver may be gone before static destructors run.
Device& device() {
  static auto* const only = new Device;
  return *only;
}

/// With wrong arguments, this may reach a few elements past the test program's dummy arrays. They
/// are only read.
size_t elements_of(Shape shape, int step) {
  if (shape.count <= 0) return 0;
  const auto count = static_cast<size_t>(shape.count), size = static_cast<size_t>(std::abs(step));
  return shape.kind == Shape::matrix ? count * size : (count - 1) * size + 1;
}

}  // namespace

Call::Call(const Arguments& arguments, const Shapes& shapes,
           const std::vector<size_t>& array_positions, size_t element_bytes)
    : arguments_(arguments), element_bytes_(element_bytes) {
  for (const size_t position : array_positions) {
    const Shape shape = shapes.at(arrays_.size());
    const int step = shape.kind == Shape::contiguous ? 1 : arguments[position + 1];
    const bool is_repeated = shape.kind == Shape::level1_vector && step == 0;
    const size_t start = sent_.size(), bytes = elements_of(shape, step) * element_bytes;
    for (int copy = 0; copy < (is_repeated ? shape.count : 1); ++copy)
      sent_.insert(sent_.end(), address_at(position), address_at(position) + bytes);
    arrays_.push_back({position, start, sent_.size() - start, is_repeated});
  }
  device().reserve(sent_.size() + 1);
  magma_setvector_async(static_cast<magma_int_t>(sent_.size()), 1, sent_.data(), 1, buffer(), 0, 1,
                        queue(), nullptr);
}

void Call::finish() const {
  std::vector<char> received(sent_.size());
  magma_getvector(static_cast<magma_int_t>(received.size()), 1, buffer(), 0, 1, received.data(), 1,
                  queue());
  for (const Array& array : arrays_) {
    const size_t end = array.start + array.bytes;
    const size_t start = array.is_repeated && array.bytes > 0 ? end - element_bytes_ : array.start;
    for (size_t i = start; i < end; ++i) {
      if (received[i] != sent_[i]) address_at(array.position)[i - start] = received[i];
    }
  }
}

magma_queue_t Call::queue() { return device().session.queue(); }
cl_mem Call::buffer() { return device().buffer; }

char* Call::address_at(size_t position) const {
  return static_cast<char*>(arguments_.addresses.at(position - 1));
}

size_t Call::offset_at(size_t position) const {
  return std::ranges::find(arrays_, position, &Array::position)->start / element_bytes_;
}

magma_int_t Call::integer_at(size_t position) const {
  const auto before = std::ranges::find(arrays_, position - 1, &Array::position);
  return before != arrays_.end() && before->is_repeated ? 1 : arguments_[position];
}

}  // namespace netlib
