#include "control/queue_registry.hpp"

#include <unordered_map>
#include <utility>

namespace tephra {
namespace {

struct Entry {
  std::shared_ptr<Queue> queue;
  bool is_in_use = true;  ///< since the last search for released queues
};

struct Registry {
  std::mutex mutex;
  std::unordered_map<cl_command_queue, Entry> queues;
  std::vector<std::shared_ptr<Target>> targets;

  void drop_released_queues() {
    // In PoCL a buffer refers to the queue that last used it, so workspace hides a release.
    for (auto& [handle, entry] : queues) {
      if (!std::exchange(entry.is_in_use, false)) entry.queue->free_workspace();
    }
    std::erase_if(queues, [](const auto& entry) {
      return query<cl_uint>(clGetCommandQueueInfo, entry.first, CL_QUEUE_REFERENCE_COUNT) == 1;
    });
  }

  void drop_idle_targets() {
    std::erase_if(targets, [](const auto& target) { return target.use_count() == 1; });
  }

  std::shared_ptr<Target> target_of(cl_command_queue handle) {
    auto* const context = query<cl_context>(clGetCommandQueueInfo, handle, CL_QUEUE_CONTEXT);
    auto* const device = query<cl_device_id>(clGetCommandQueueInfo, handle, CL_QUEUE_DEVICE);
    for (const auto& target : targets) {
      if (target->context.get() == context && target->device.id == device) return target;
    }
    drop_idle_targets();
    return targets.emplace_back(std::make_shared<Target>(context, device));
  }
};

}  // namespace

void require_queue(cl_command_queue handle) {
  if (handle == nullptr) {
    throw Error(MAGMA_ERR_ILLEGAL_VALUE, "queue is null", CL_INVALID_COMMAND_QUEUE);
  }
}

std::shared_ptr<Queue> find_queue(cl_command_queue handle) {
  require_queue(handle);
  auto& registry = immortal<Registry>();
  const std::lock_guard lock(registry.mutex);
  if (const auto known = registry.queues.find(handle); known != registry.queues.end()) {
    known->second.is_in_use = true;
    return known->second.queue;
  }
  const auto properties =
      query<cl_command_queue_properties>(clGetCommandQueueInfo, handle, CL_QUEUE_PROPERTIES);
  if ((properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
    throw Error(MAGMA_ERR_NOT_SUPPORTED, "queue is out-of-order; routines need an in-order queue");
  }
  registry.drop_released_queues();
  auto queue = std::make_shared<Queue>(retain(handle), registry.target_of(handle));
  registry.queues.emplace(handle, Entry{queue});
  return queue;
}

std::vector<std::shared_ptr<Queue>> known_queues() {
  auto& registry = immortal<Registry>();
  const std::lock_guard lock(registry.mutex);
  std::vector<std::shared_ptr<Queue>> queues;
  queues.reserve(registry.queues.size());
  for (const auto& entry : registry.queues) queues.push_back(entry.second.queue);
  return queues;
}

void forget_queue(cl_command_queue handle) {
  auto& registry = immortal<Registry>();
  const std::lock_guard lock(registry.mutex);
  registry.queues.erase(handle);
}

void forget_abandoned() {
  auto& registry = immortal<Registry>();
  const std::lock_guard lock(registry.mutex);
  for (auto& [handle, entry] : registry.queues) entry.is_in_use = false;
  registry.drop_released_queues();
  registry.drop_idle_targets();
}

}  // namespace tephra
