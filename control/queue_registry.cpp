#include "control/queue_registry.hpp"

#include <unordered_map>

namespace tephra {
namespace {

struct Registry {
  std::mutex mutex;
  std::unordered_map<cl_command_queue, std::shared_ptr<Queue>> queues;
  std::vector<std::shared_ptr<Target>> targets;

  void drop_released_queues() {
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

std::shared_ptr<Queue> find_queue(cl_command_queue handle) {
  if (handle == nullptr) {
    throw Error(MAGMA_ERR_ILLEGAL_VALUE, "queue is null", CL_INVALID_COMMAND_QUEUE);
  }
  auto& registry = immortal<Registry>();
  const std::lock_guard lock(registry.mutex);
  if (const auto known = registry.queues.find(handle); known != registry.queues.end()) {
    return known->second;
  }
  const auto properties =
      query<cl_command_queue_properties>(clGetCommandQueueInfo, handle, CL_QUEUE_PROPERTIES);
  if ((properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
    throw Error(MAGMA_ERR_NOT_SUPPORTED, "queue is out-of-order; routines need an in-order queue");
  }
  registry.drop_released_queues();
  auto queue = std::make_shared<Queue>(retain(handle), registry.target_of(handle));
  registry.queues.emplace(handle, queue);
  return queue;
}

std::vector<std::shared_ptr<Queue>> known_queues() {
  auto& registry = immortal<Registry>();
  const std::lock_guard lock(registry.mutex);
  std::vector<std::shared_ptr<Queue>> queues;
  for (const auto& entry : registry.queues) queues.push_back(entry.second);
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
  registry.drop_released_queues();
  registry.drop_idle_targets();
}

}  // namespace tephra
