// What the tests of the runtime share.
#pragma once

#include <functional>

#include "testing/suite/suite.hpp"

namespace testing {

/// A context that the library did not make, on the session's device.
class OwnContext {
 public:
  explicit OwnContext(magma_device_t device = session().device()) : device_(device) {
    cl_int status = CL_SUCCESS;
    context_.reset(clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status),
                   clReleaseContext);
    require_success(status, "clCreateContext");
  }

  operator cl_context() const { return context_.get(); }

  /// A new queue, which OpenCL alone releases, with the context.
  magma_queue_t add_queue() {
    cl_int status = CL_SUCCESS;
    magma_queue_t made = clCreateCommandQueue(*this, device_, 0, &status);
    require_success(status, "clCreateCommandQueue");
    return queues_.emplace_back(made, clReleaseCommandQueue).get();
  }

 private:
  magma_device_t device_;
  std::shared_ptr<_cl_context> context_;
  std::vector<std::shared_ptr<_cl_command_queue>> queues_;
};

/// One more queue of the default context.
class ExtraQueue {
 public:
  explicit ExtraQueue(magma_device_t device = session().device()) {
    magma_queue_t made = nullptr;
    require_success(magma_queue_create(device, &made), "magma_queue_create");
    queue_.reset(made, magma_queue_destroy);
  }
  operator magma_queue_t() const { return queue_.get(); }

 private:
  std::shared_ptr<_cl_command_queue> queue_;
};

/// Holds back all that enters a queue from now on, until it is opened.
class Gate {
 public:
  explicit Gate(magma_queue_t held) : held_(held) {
    cl_int status = CL_SUCCESS;
    event_ = clCreateUserEvent(magma_get_context(), &status);
    require_success(status, "clCreateUserEvent");
    magma_queue_wait_event(held, event_);
  }
  ~Gate() {
    open();
    clFinish(held_);
    clReleaseEvent(event_);
  }
  Gate(const Gate&) = delete;
  Gate& operator=(const Gate&) = delete;

  void open() {
    if (!is_open_) clSetUserEventStatus(event_, CL_COMPLETE);
    is_open_ = true;
  }

 private:
  magma_queue_t held_;
  cl_event event_ = nullptr;
  bool is_open_ = false;
};

/// Checks that `call` reports one error, with this code and these words in "routine: message".
inline void check_refused(magma_int_t code, const std::string& words,
                          const std::function<void()>& call) {
  INFO("expected: " << words);
  ErrorLog log;
  call();
  REQUIRE(log.reports.size() == 1);
  const std::string line = log.reports[0].routine + ": " + log.reports[0].message;
  INFO("reported: " << line);
  CHECK(line.find(words) != std::string::npos);
  CHECK(log.reports[0].code == code);
  CHECK(magma_get_last_error() == code);
}

}  // namespace testing
