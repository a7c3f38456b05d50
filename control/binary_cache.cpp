#include "control/binary_cache.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "control/device.hpp"
#include "control/error.hpp"

namespace tephra {
namespace {

std::string digest(const std::string& bytes) {
  return std::to_string(std::hash<std::string>{}(bytes));
}

/// A file holds its whole key, so that no collision of names can run the wrong kernel, and a
/// digest of the binary, because drivers do not survive a damaged one.
std::string preamble(const std::string& key, const std::string& binary) {
  return text(key, '\n', digest(binary), '\n');
}

}  // namespace

std::string binary_cache_directory() {
  const std::string cache = environment("XDG_CACHE_HOME");
  if (!cache.empty()) return cache + "/tephra";
  const std::string home = environment("HOME");
  return home.empty() ? "" : home + "/.cache/tephra";
}

std::string load_binary(const std::string& key) {
  const std::string directory = binary_cache_directory();
  if (directory.empty()) return {};
  std::ostringstream stream;
  stream << std::ifstream(directory + '/' + digest(key), std::ios::binary).rdbuf();
  const std::string content = stream.str();
  const size_t preamble_end = content.find('\n', key.size() + 1);
  if (preamble_end == std::string::npos) return {};
  std::string binary = content.substr(preamble_end + 1);
  return content.starts_with(preamble(key, binary)) ? binary : "";
}

void store_binary(const std::string& key, const std::string& binary) {
  const std::filesystem::path directory = binary_cache_directory();
  if (directory.empty() || binary.empty()) return;
  std::error_code ignored;
  std::filesystem::create_directories(directory.parent_path(), ignored);
  mkdir(directory.c_str(), S_IRWXU);

  // Renaming a finished file into place keeps racing processes from reading half of one.
  std::string draft = directory / "draft-XXXXXX";
  const int file = mkstemp(draft.data());
  if (file < 0) return;
  const std::string content = preamble(key, binary) + binary;
  const bool written = write(file, content.data(), content.size()) == std::ssize(content);
  if (close(file) == 0 && written) std::filesystem::rename(draft, directory / digest(key), ignored);
  std::filesystem::remove(draft, ignored);
}

}  // namespace tephra
