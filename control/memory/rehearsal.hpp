// A routine that works in place must not run out of memory after its first write. So it first runs
// in rehearsal: it takes its workspace and builds its kernels, but nothing reaches the device, and
// no download changes its target. The real run then finds all that it needs in the pools.
// A routine whose launches depend on its data takes control/transfer/backup.hpp instead.
#pragma once

#include <cstdint>
#include <mutex>
#include <unordered_set>

#include "control/programs/scout.hpp"

namespace tephra {

/// Whether this thread is in a rehearsal. Only Queue::submit and Scout ask.
bool is_rehearsing();

class Rehearsal {
 public:
  /// With `false`, it suspends a rehearsal, for work on a queue and data of its own.
  explicit Rehearsal(bool is_on = true);
  ~Rehearsal();
  Rehearsal(const Rehearsal&) = delete;
  Rehearsal& operator=(const Rehearsal&) = delete;

 private:
  bool is_nested_;
};

/// Values that are read back come as zeros, so `body` should take its longest path on those.
template <class Body>
void rehearse(const Body& body) {
  const Rehearsal rehearsal;
  // New kernels have yet to pass their checks, and others may take their place.
  if (Scout::compiles_for(std::cref(body), Scout::EmptyLaunches::skip)) body();
}

/// A hash of all that decides which workspace a call takes.
struct CallDigest {
  std::uint64_t value = 0;

  template <class Word>
  void add(Word word) {
    value = (value + static_cast<std::uint64_t>(word) + 1) * 0x9e3779b97f4a7c15;
    value ^= value >> 29;
  }
};

/// The calls for which the pools of a queue and of its side queue are known to suffice.
class RehearsedCalls {
 public:
  bool contains(CallDigest call);
  void insert(CallDigest call);
  void clear();

 private:
  std::mutex mutex_;
  std::unordered_set<std::uint64_t> digests_;
};

}  // namespace tephra
