// Compiled programs on disk. The cache only saves time, so trouble with it is never an error.
#pragma once

#include <string>

namespace tephra {

/// $XDG_CACHE_HOME/tephra, else ~/.cache/tephra; empty when neither variable is set.
std::string binary_cache_directory();

/// The binary stored under `key`; empty when there is none or it is damaged.
std::string load_binary(const std::string& key);

void store_binary(const std::string& key, const std::string& binary);

}  // namespace tephra
