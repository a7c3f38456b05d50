// tephra-bench: times Tephra beside its peers on the same operands, and checks that they agree.
#include <cstdio>
#include <fstream>
#include <iterator>
#include <sstream>

#include "testing/bench/measure.hpp"
#include "testing/harness/options.hpp"
#include "testing/harness/tester.hpp"

namespace testing::bench {
namespace {

using Words = std::vector<std::string>;

const char* const usage = R"(Usage: tephra-bench [routine ...] [options]
Times routines such as dgemm, zhemv, idamax, dpotrf_gpu or dgemm_batched_strided beside each peer
that is installed. A ? stands for s, d, c and z. The ratio is the peer's time over ours.

  --peers a,b        among cuda (cuBLAS, cuSOLVER), clblast and host; or none
  --plan file        each line of the file holds the routines and options of one run
)";

/// Removes `option` and its value from `words`, and returns the value.
std::string take_option(Words& words, const std::string& option, const std::string& otherwise) {
  const auto found = std::find(words.begin(), words.end(), option);
  if (found == words.end()) return otherwise;
  if (found + 1 == words.end()) throw std::invalid_argument(option + " needs a value");
  std::string value = found[1];
  words.erase(found, found + 2);
  return value;
}

Words expand(const Words& names) {
  Words routines;
  for (std::string name : names.empty() ? Words{"?gemm", "?syrk", "?trsm", "?gemv", "dsymv",
                                                "zhemv", "ssyr", "cher", "?potrf_gpu"}
                                        : names) {
    const size_t mark = name.find('?');
    if (mark == std::string::npos) routines.push_back(name);
    for (const char letter : mark == std::string::npos ? std::string() : "sdcz")
      routines.push_back(name.replace(mark, 1, 1, letter));
  }
  return routines;
}

class Bench {
 public:
  Bench(const Options& options, const std::string& peer_names)
      : session_(options.device), csv_(options.csv) {
    std::istringstream names(peer_names);
    for (std::string name; std::getline(names, name, ',');) open_peer(name);
    if (csv_) {
      std::puts("device,routine,case,library,first_call_s,ms,rate,unit,ratio,check");
    } else {
      std::printf("%% %s, driver %s\n", device_.c_str(),
                  session_.device_text(CL_DRIVER_VERSION).c_str());
      std::printf("%% %-22s %-28s %-9s %8s %10s %18s %6s\n", "routine", "case", "library",
                  "first s", "ms", "rate", "ratio");
    }
  }

  void run(const Options& options) {
    for (const std::string& name : expand(options.names)) {
      try {
        run_sizes(find_tester("testing_" + name), options);
      } catch (const std::runtime_error& error) {  // the rest of a long plan is still worth having
        std::fprintf(stderr, "tephra-bench: %s: %s\n", name.c_str(), error.what());
        all_well_ = false;
      }
    }
  }

  bool all_well() const { return all_well_; }

 private:
  void run_sizes(const Tester& tester, const Options& options) {
    Parameters p = options.parameters;
    for (const Size size : options.sizes.empty()
                               ? std::vector{default_size(tester.routine, on_cpu_)}
                               : options.sizes) {
      p.set_size(size);
      if (tester.uses("mirror") && p.transA != MagmaNoTrans) p.transA = tester.transposes().back();
      compare(describe(tester.routine, p), label_of(tester, p), options);
    }
  }

  /// The last column of a row. Ours has none unless a residual checks it.
  std::string judge(const Problem& problem, const Measurement& ours, const Measurement& theirs,
                    double tolerance) {
    const bool by_residual = problem.check != Check::same_as_peers;
    if (!by_residual && &theirs == &ours) return "";
    const bool is_right =
        by_residual ? theirs.returned == 0.0 && theirs.residual <= error_limit(problem, tolerance)
                    : agree(problem, ours, theirs, tolerance);
    all_well_ = all_well_ && is_right;
    if (is_right) return "ok";
    return by_residual
               ? "residual " + std::to_string(theirs.residual / epsilon(problem.type)) + " eps"
               : "differs";
  }

  void open_peer(const std::string& name) {
    if (name == "none") return;
    if (name != "cuda" && name != "clblast" && name != "host")
      throw std::invalid_argument("--peers: there is no peer called " + name);
    if (name == "cuda" && device_.find("NVIDIA") == std::string::npos) return;
    if (auto peer = name == "cuda"   ? open_cuda()
                    : name == "host" ? open_host()
                                     : open_clblast(session_))
      peers_.push_back(std::move(peer));
  }

  static std::string label_of(const Tester& tester, const Parameters& p) {
    std::string letters, numbers;
    for (const auto& [name, value] : tester.describe(p)) {
      if (std::isalpha(value[0]) != 0) {
        letters += value;
      } else if (!name.starts_with("inc") || value != "1") {
        numbers += ' ' + value;
      }
    }
    if (p.offset != 0) numbers += " +" + std::to_string(p.offset);
    return letters.empty() ? numbers.substr(1) : letters + numbers;
  }

  void compare(const Problem& problem, const std::string& label, const Options& options) {
    const Index runs = options.repeats > 0 ? options.repeats : 7;
    const Measurement ours = measure(*tephra_, problem, runs);
    const auto print = [&](const std::string& library, const Measurement& theirs,
                           const std::string& check) {
      const double rate = (problem.flops + problem.bytes) / theirs.seconds / 1e9,
                   ratio = theirs.seconds / ours.seconds;
      const char* const unit = problem.flops > 0 ? "Gflop/s" : "GB/s";
      if (csv_) std::printf("\"%s\",", device_.c_str());
      std::printf(csv_ ? "%s,%s,%s,%.3f,%.4f,%.1f,%s,%.3f,%s\n"
                       : "  %-22s %-28s %-9s %8.2f %10.4f %10.1f %-7s %6.2f  %s\n",
                  problem.name.c_str(), label.c_str(), library.c_str(), theirs.first_seconds,
                  theirs.seconds * 1e3, rate, unit, ratio, check.c_str());
      std::fflush(stdout);
    };
    const double tolerance = options.parameters.tolerance;
    print(tephra_->name(), ours, judge(problem, ours, ours, tolerance));
    if (problem.bytes > 0) {
      if (copy_rate_ == 0) copy_rate_ = copy_bandwidth(session_, size_t{1} << (on_cpu_ ? 27 : 30));
      print("copy", {0, problem.bytes / copy_rate_, 0, {}}, "");
    }
    for (const auto& peer : peers_) {
      try {
        const Measurement theirs = measure(*peer, problem, runs);
        print(peer->name() + theirs.variant, theirs, judge(problem, ours, theirs, tolerance));
      } catch (const Unsupported&) {
        continue;
      } catch (const std::runtime_error& error) {
        std::fprintf(stderr, "tephra-bench: %s of %s: %s\n", problem.name.c_str(),
                     peer->name().c_str(), error.what());
      }
    }
  }

  Session session_;
  bool csv_, on_cpu_ = session_.is_cpu(), all_well_ = true;
  std::string device_ = session_.device_text(CL_DEVICE_NAME);
  std::unique_ptr<Library> tephra_ = open_tephra(session_);
  std::vector<std::unique_ptr<Library>> peers_;
  double copy_rate_ = 0;
};

/// Each line's words follow those of the command line. A # starts a comment.
std::vector<Options> read_plan(const std::string& path, const Words& shared) {
  std::ifstream file(path);
  if (!file) throw std::invalid_argument("--plan: cannot read " + path);
  std::vector<Options> runs;
  for (std::string line; std::getline(file, line);) {
    std::istringstream stream(line.substr(0, line.find('#')));
    Words words = shared;
    words.insert(words.end(), std::istream_iterator<std::string>(stream), {});
    if (words.size() > shared.size()) runs.push_back(parse_options(words));
  }
  return runs;
}

int run(Words words) {
  const std::string peers = take_option(words, "--peers", "cuda,clblast,host"),
                    plan = take_option(words, "--plan", "");
  const Options options = parse_options(words);
  if (options.help) {
    std::printf("%s%s\nIt knows:", usage, options_help);
    for (const std::string& stem : known_stems()) std::printf(" %s", stem.c_str());
    std::puts("");
    return EXIT_SUCCESS;
  }
  const std::vector<Options> runs = plan.empty() ? std::vector{options} : read_plan(plan, words);
  Bench bench(options, peers);
  for (const Options& one : runs) bench.run(one);
  return bench.all_well() ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace testing::bench

int main(int argc, char** argv) {
  try {
    return testing::bench::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "tephra-bench: %s\n", error.what());
    return 2;
  }
}
