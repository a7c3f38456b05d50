#include "control/queue/queue.hpp"

#include "control/queue/lifetime.hpp"
#include "control/queue/trace.hpp"
#include "control/tuning.hpp"

namespace tephra {

Queue::Queue(Owned<cl_command_queue> handle, std::shared_ptr<Target> target,
             std::shared_ptr<RehearsedCalls> rehearsed)
    : target_(std::move(target)),
      handle_(std::move(handle)),
      rehearsed_(std::move(rehearsed)),
      pool_(context(), handle_.get(), *rehearsed_),
      math_mode_(MathMode{.emulated = emulation_setting()}) {}

Queue::~Queue() {
  let_host_work_end(*this);
  std::unique_lock turn(target_->turn_mutex);
  const bool has_turn = target_->turn_holder == this;
  turn.unlock();  // other queues may need a turn before this one's work can end
  if (has_turn || !kept_.empty()) clFinish(handle());
  write_trace();
  turn.lock();
  if (target_->turn_holder == this) target_->turn_holder = nullptr;
}

const Tuning& Queue::tuning(Precision precision) const {
  return target_->tuning[static_cast<size_t>(precision)];
}

MathMode Queue::math_mode() const { return FinerProducts::applied_to(math_mode_); }

void Queue::set_math_mode(MathMode mode) {
  math_mode_ = mode;
  rehearsed_->clear();  // other kernels take other workspace
}

size_t Queue::workspace_bytes() {
  const std::lock_guard lock(side_mutex_);
  return pool_.idle_bytes() + (side_ ? side_->pool_.idle_bytes() : 0);
}

void Queue::free_workspace() {
  drop_what_is_done();
  const std::lock_guard lock(side_mutex_);
  pool_.clear();
  if (side_) side_->pool_.clear();
}

Event Queue::marker() const {
  cl_event event = nullptr;
  check(clEnqueueMarkerWithWaitList(handle(), 0, nullptr, &event), "clEnqueueMarkerWithWaitList");
  Event owned(event);
  flush();
  return owned;
}

void Queue::wait_for(cl_event event) const {
  check(clEnqueueBarrierWithWaitList(handle(), 1, &event, nullptr), "clEnqueueBarrierWithWaitList");
}

void Queue::wait_for(const Queue& other) const {
  submit([&] { wait_for(other.marker().get()); });
}

void Queue::flush() const {
  submit([&] { check(clFlush(handle()), "clFlush"); });
}

void Queue::finish() const {
  submit([&] { check(clFinish(handle()), "clFinish"); });
}

void Queue::keep_until_done(std::shared_ptr<const void>&& memory) try {
  submit([&] {
    drop_what_is_done();
    const std::lock_guard lock(kept_mutex_);
    kept_.emplace_back(marker(), nullptr).memory = std::move(memory);
  });
} catch (...) {
  clFinish(handle());  // the caller is about to free the memory
  throw;
}

void Queue::drop_what_is_done() {
  const std::lock_guard lock(kept_mutex_);
  while (!kept_.empty() && has_ended(kept_.front().done.get())) kept_.pop_front();
}

std::unique_lock<std::mutex> Queue::take_turn() {
  std::unique_lock lock(target_->turn_mutex);
  submit([&] {
    const Queue*& holder = target_->turn_holder;
    if (holder != nullptr && holder != this) wait_for(*holder);
    holder = this;
  });
  return lock;
}

Queue& Queue::side() {
  const std::lock_guard lock(side_mutex_);
  if (!side_)
    side_ = std::make_unique<Queue>(create_queue(context(), device().id), target_, rehearsed_);
  side_->math_mode_ = math_mode_.load();
  return *side_;
}

}  // namespace tephra
