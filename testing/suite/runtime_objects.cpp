// Events, memory and error reports.
#include <chrono>
#include <cstring>
#include <set>
#include <thread>

#include "testing/suite/runtime.hpp"

namespace testing {
namespace {

using Floats = std::vector<float>;

std::shared_ptr<_cl_event> new_event() {
  magma_event_t event = nullptr;
  require_success(magma_event_create(&event), "magma_event_create");
  return {event, magma_event_destroy};
}

/// Long enough for a small command to end, unless something holds it back.
void give_it_time() { std::this_thread::sleep_for(std::chrono::milliseconds(50)); }

TEST_CASE("an event stands for its latest recording", "[runtime]") {
  const ExtraQueue held, idle;
  const auto event = new_event();
  CHECK(magma_event_query(event.get()) == 0);
  CHECK(magma_event_sync(event.get()) == MAGMA_SUCCESS);
  for (int round = 0; round < 2; ++round) {
    Gate gate(held);
    CHECK(magma_event_record(event.get(), held) == MAGMA_SUCCESS);
    give_it_time();
    CHECK(magma_event_query(event.get()) > 0);
    gate.open();
    CHECK(magma_event_sync(event.get()) == MAGMA_SUCCESS);
    CHECK(magma_event_query(event.get()) == 0);
  }
  magma_event_record(event.get(), idle);
  while (magma_event_query(event.get()) > 0) std::this_thread::yield();  // no flush is needed
  CHECK(magma_event_query(event.get()) == 0);
}

TEST_CASE("a queue waits for an event of another", "[runtime]") {
  const ExtraQueue producer, consumer;
  const Buffer x(queue(), Floats{5}), y(queue(), Floats{0}), z(queue(), Floats{0});
  magma_queue_sync(queue());
  const auto produced = new_event();
  magma_event_t consumed = nullptr;

  Gate gate(producer);
  magma_scopyvector(1, x, 0, 1, y, 0, 1, producer);
  magma_event_record(produced.get(), producer);
  magma_queue_wait_event(consumer, produced.get());
  magma_scopyvector_async(1, y, 0, 1, z, 0, 1, consumer, &consumed);
  give_it_time();
  CHECK(magma_event_query(consumed) > 0);
  gate.open();
  CHECK(magma_event_sync(consumed) == MAGMA_SUCCESS);
  CHECK(z.values<float>() == Floats{5});
  CHECK(magma_event_destroy(consumed) == MAGMA_SUCCESS);
}

TEST_CASE("magma_setevent gives an event that covers each routine", "[runtime]") {
  const ExtraQueue traced;
  const Buffer A(queue(), Floats{3}), C(queue(), Floats{0});
  magma_queue_sync(queue());
  const auto accumulate = [&] {
    magma_sgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 1, A, 0, 1, A, 0, 1, 1, C, 0, 1, traced);
  };
  accumulate();  // a driver may wait for the device while it loads a kernel
  magma_queue_sync(traced);

  magma_event_t event = nullptr;
  Gate gate(traced);
  magma_setevent(&event);
  std::thread(accumulate).join();
  CHECK(event == nullptr);  // it is this thread's setting
  accumulate();
  magma_setevent(nullptr);
  REQUIRE(event != nullptr);
  CHECK(magma_event_query(event) > 0);
  gate.open();
  CHECK(magma_event_sync(event) == MAGMA_SUCCESS);
  CHECK(C.values<float>() == Floats{27});
  magma_event_destroy(event);

  event = nullptr;
  accumulate();
  CHECK(event == nullptr);
}

TEST_CASE("a null event is refused", "[runtime]") {
  for (const auto& call : std::vector<std::function<void()>>{
           [] { magma_event_create(nullptr); }, [] { magma_event_record(nullptr, queue()); },
           [] { magma_event_sync(nullptr); }, [] { CHECK(magma_event_query(nullptr) < 0); },
           [] { magma_queue_wait_event(queue(), nullptr); }}) {
    check_refused(MAGMA_ERR_INVALID_PTR, "event is null", call);
  }
  CHECK(magma_event_destroy(nullptr) == MAGMA_SUCCESS);
}

/// More than any machine has, and then more than size_t can count.
constexpr size_t too_many_bytes = size_t{1} << 60;
constexpr size_t overflowing(size_t element_bytes) { return SIZE_MAX / element_bytes + 2; }

template <class Pointer>
void check_failures(magma_int_t (*allocate)(Pointer*, size_t), size_t element_bytes,
                    magma_int_t code) {
  Pointer result = nullptr;
  const auto check_fails = [&](size_t count, const char* words) {
    result = reinterpret_cast<Pointer>(&result);
    check_refused(code, words, [&] { CHECK(allocate(&result, count) == code); });
    CHECK(result == nullptr);
  };
  check_fails(too_many_bytes / element_bytes, "cannot allocate");
  if (element_bytes > 1) check_fails(overflowing(element_bytes), "overflows");
  check_refused(MAGMA_ERR_INVALID_PTR, "is null", [&] { allocate(nullptr, 1); });
}

void check_device_memory(magma_int_t (*allocate)(cl_mem*, size_t), size_t element_bytes) {
  cl_mem buffer = nullptr;
  REQUIRE(allocate(&buffer, 0) == MAGMA_SUCCESS);
  CHECK(magma_free(buffer) == MAGMA_SUCCESS);
  REQUIRE(allocate(&buffer, 100) == MAGMA_SUCCESS);
  size_t bytes = 0;
  clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof(bytes), &bytes, nullptr);
  CHECK(bytes == 100 * element_bytes);
  CHECK(magma_free(buffer) == MAGMA_SUCCESS);
  check_failures(allocate, element_bytes, MAGMA_ERR_DEVICE_ALLOC);
}

template <class T>
void check_host_memory(magma_int_t (*allocate)(T**, size_t), magma_int_t (*release)(void*),
                       size_t element_bytes) {
  T* pointer = nullptr;
  REQUIRE(allocate(&pointer, 0) == MAGMA_SUCCESS);
  CHECK(release(pointer) == MAGMA_SUCCESS);
  REQUIRE(allocate(&pointer, 1000) == MAGMA_SUCCESS);
  CHECK(reinterpret_cast<uintptr_t>(pointer) % 64 == 0);

  const std::vector<char> letters(1000 * element_bytes, 'x');
  const Buffer from(queue(), letters), to(queue(), letters.size());
  const auto size = static_cast<magma_int_t>(element_bytes);
  magma_getvector_async(1000, size, from, 0, 1, pointer, 1, queue(), nullptr);
  magma_setvector(1000, size, pointer, 1, to, 0, 1, queue());
  CHECK(std::memcmp(pointer, letters.data(), letters.size()) == 0);
  CHECK((to.values<char>() == letters));
  CHECK(release(pointer) == MAGMA_SUCCESS);
  check_failures(allocate, element_bytes, MAGMA_ERR_HOST_ALLOC);
}

template <class T>
void check_memory(size_t element_bytes, magma_int_t (*on_device)(cl_mem*, size_t),
                  magma_int_t (*on_host)(T**, size_t), magma_int_t (*pinned)(T**, size_t)) {
  CAPTURE(element_bytes);
  check_device_memory(on_device, element_bytes);
  check_host_memory(on_host, magma_free_cpu, element_bytes);
  check_host_memory(pinned, magma_free_pinned, element_bytes);
}

TEST_CASE("device, host and pinned memory come in every type", "[runtime]") {
  session();
  check_memory(1, magma_malloc, magma_malloc_cpu, magma_malloc_pinned);
  check_memory(4, magma_smalloc, magma_smalloc_cpu, magma_smalloc_pinned);
  check_memory(8, magma_dmalloc, magma_dmalloc_cpu, magma_dmalloc_pinned);
  check_memory(8, magma_cmalloc, magma_cmalloc_cpu, magma_cmalloc_pinned);
  check_memory(16, magma_zmalloc, magma_zmalloc_cpu, magma_zmalloc_pinned);
  check_memory(sizeof(magma_int_t), magma_imalloc, magma_imalloc_cpu, magma_imalloc_pinned);
  check_memory(4, magma_index_malloc, magma_index_malloc_cpu, magma_index_malloc_pinned);
}

TEST_CASE("freeing nothing succeeds, and a stranger is not freed as pinned", "[runtime]") {
  CHECK(magma_free(nullptr) == MAGMA_SUCCESS);
  CHECK(magma_free_cpu(nullptr) == MAGMA_SUCCESS);
  CHECK(magma_free_pinned(nullptr) == MAGMA_SUCCESS);
  int stranger = 0;
  check_refused(MAGMA_ERR_INVALID_PTR, "not from magma_malloc_pinned",
                [&] { magma_free_pinned(&stranger); });
}

TEST_CASE("a buffer may be freed while work on it is queued", "[runtime]") {
  const Floats x(1 << 20, 4);
  const auto n = static_cast<magma_int_t>(x.size());
  const Buffer y(queue(), x.size() * sizeof(float));
  cl_mem passing = nullptr;
  REQUIRE(magma_smalloc(&passing, x.size()) == MAGMA_SUCCESS);
  magma_ssetvector_async(n, x.data(), 1, passing, 0, 1, queue(), nullptr);
  magma_scopyvector(n, passing, 0, 1, y, 0, 1, queue());
  CHECK(magma_free(passing) == MAGMA_SUCCESS);
  CHECK((y.values<float>() == x));
}

TEST_CASE("the last error is each thread's own, and reading clears it", "[runtime]") {
  ErrorLog log;
  magma_xerbla("first", 1);
  magma_xerbla("second", 2);
  magma_int_t inherited = -1, own = 0;
  std::thread([&] {
    inherited = magma_get_last_error();
    magma_xerbla("third", 3);
    own = magma_get_last_error();
  }).join();
  CHECK(inherited == MAGMA_SUCCESS);
  CHECK(own == -3);
  CHECK(log.reports.size() == 3);  // one handler serves all threads

  CHECK(magma_queue_sync(queue()) == CL_SUCCESS);
  CHECK(magma_get_last_error() == -2);
  CHECK(magma_get_last_error() == MAGMA_SUCCESS);
}

TEST_CASE("the handler may call the library", "[runtime]") {
  magma_int_t seen = 0;
  magma_set_error_handler(
      [](const char*, magma_int_t, const char*, void* result) {
        *static_cast<magma_int_t*>(result) = magma_get_last_error();
        magma_set_error_handler(nullptr, nullptr);
      },
      &seen);
  magma_xerbla("mine", 4);
  CHECK(seen == -4);
}

TEST_CASE("magma_xerbla and magma_strerror put codes into words", "[runtime]") {
  check_refused(-4, "mine: argument 4 is invalid", [] { magma_xerbla("mine", 4); });
  check_refused(MAGMA_ERR_DEVICE_ALLOC, "mine: out of device memory",
                [] { magma_xerbla("mine", -MAGMA_ERR_DEVICE_ALLOC); });

  std::set<std::string> words;
  for (const magma_int_t code : {MAGMA_SUCCESS, 7, -7, -1000}) words.insert(magma_strerror(code));
  for (magma_int_t code = MAGMA_ERR; code >= MAGMA_ERR_NOT_IMPLEMENTED; --code) {
    words.insert(magma_strerror(code));
  }
  CHECK(words.size() == 4 + 18);
  CHECK(std::string(magma_strerror(MAGMA_ERR_NOT_IMPLEMENTED)) == "not implemented");
}

}  // namespace
}  // namespace testing
