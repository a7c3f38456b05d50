// tephra-bench: times Tephra beside its peers on the same operands, and checks that they agree.
#include <cstdio>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

#include "testing/bench/measure.hpp"
#include "testing/harness/options.hpp"
#include "testing/harness/tester.hpp"

namespace testing::bench {
namespace {

using Words = std::vector<std::string>;

const char* const usage = R"(Usage: tephra-bench [routine ...] [options]
Times routines such as dgemm, zhemv, idamax, dsyevd_gpu or dgemm_batched_strided beside each peer
that is installed. A ? stands for s, d, c and z. The ratio is the peer's time over ours.

  --peers a,b        among cuda (cuBLAS, cuSOLVER), clblast, host and msub (our _msub routines,
                     beside getrf_gpu, potrf_gpu and geqrf2_gpu); or none
  --plan file        each line of the file holds the routines and options of one run, and may
                     name peers of its own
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

/// A small case that readies a library for a problem that may be too slow to run twice.
std::optional<Problem> rehearsal_for(const Problem& problem, const Routine& routine, Parameters p) {
  constexpr Index order = 512, members = 8;
  if (!problem.is_spectral || (std::max(p.m, p.n) <= order && problem.members <= members))
    return std::nullopt;
  p.set_size({std::min(p.m, order), std::min(p.n, order)});
  p.batch = std::min(p.batch, members);
  return describe(routine, p);
}

class Bench {
 public:
  explicit Bench(const Options& options) : session_(options.device), csv_(options.csv) {
    if (csv_) {
      std::puts("device,routine,case,library,first_call_s,ms,rate,unit,ratio,check,runs");
    } else {
      std::printf("%% %s, driver %s\n", device_.c_str(),
                  session_.device_text(CL_DRIVER_VERSION).c_str());
      std::printf("%% %-22s %-28s %-17s %8s %10s %18s %6s %4s\n", "routine", "case", "library",
                  "first s", "ms", "rate", "ratio", "runs");
    }
  }

  void run(const Options& options, const std::string& peer_names) {
    peers_.clear();
    std::istringstream names(peer_names);
    for (std::string name; std::getline(names, name, ',');) add_peer(name, options.parameters);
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
      Problem problem = describe(tester.routine, p);
      if (peers_.empty()) problem.check = problem.check_without_peers.value_or(problem.check);
      compare(problem, rehearsal_for(problem, tester.routine, p), label_of(tester, p), options);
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
    if (problem.has_info && theirs.returned != 0.0)
      return "info " + std::to_string(static_cast<Index>(theirs.returned.real()));
    return by_residual
               ? "residual " + std::to_string(theirs.residual / epsilon(problem.type)) + " eps"
               : "differs";
  }

  void add_peer(const std::string& name, const Parameters& parameters) {
    if (name == "none") return;
    if (name == "msub") opened_[name] = open_distributed(session_, parameters);
    if (name != "cuda" && name != "clblast" && name != "host" && name != "msub")
      throw std::invalid_argument("--peers: there is no peer called " + name);
    if (name == "cuda" && device_.find("NVIDIA") == std::string::npos) return;
    if (!opened_.contains(name)) {
      opened_[name] = name == "cuda"   ? open_cuda()
                      : name == "host" ? open_host()
                                       : open_clblast(session_);
    }
    if (opened_[name]) peers_.push_back(opened_[name].get());
  }

  static std::string label_of(const Tester& tester, const Parameters& p) {
    std::string letters, numbers;
    for (const auto& [name, value] : tester.describe(p)) {
      if (name == "matrix") continue;  // always random
      if (std::isalpha(value[0]) != 0) {
        letters += value;
      } else if (!name.starts_with("inc") || value != "1") {
        numbers += ' ' + value;
      }
    }
    if (p.offset != 0) numbers += " +" + std::to_string(p.offset);
    return letters.empty() ? numbers.substr(1) : letters + numbers;
  }

  void print(const Problem& problem, const std::string& label, const std::string& library,
             const Measurement& row, double our_seconds, const std::string& check) const {
    if (csv_) std::printf("\"%s\",", device_.c_str());
    std::printf(csv_ ? "%s,%s,%s," : "  %-22s %-28s %-17s ", problem.name.c_str(), label.c_str(),
                (library + row.variant).c_str());
    const double seconds = row.timing.seconds, ratio = seconds / our_seconds,
                 rate = (problem.flops + problem.bytes) / seconds / 1e9;
    const char* const unit = problem.flops > 0 ? "Gflop/s" : "GB/s";
    const auto runs = static_cast<int>(row.timing.runs);
    if (!row.failure.empty()) {
      std::printf(csv_ ? ",,,,,\"failed: %s\",0\n" : "failed: %s\n", row.failure.c_str());
    } else if (csv_) {
      std::printf("%.3f,%.4f,%.1f,%s,%.3f,%s,%d\n", row.first_seconds, seconds * 1e3, rate, unit,
                  ratio, check.c_str(), runs);
    } else {
      std::printf("%8.2f %10.4f %10.1f %-7s %6.2f %4d  %s\n", row.first_seconds, seconds * 1e3,
                  rate, unit, ratio, runs, check.c_str());
    }
    std::fflush(stdout);
  }

  void compare(const Problem& problem, const std::optional<Problem>& rehearsal,
               const std::string& label, const Options& options) {
    const Index runs = options.repeats > 0 ? options.repeats : 7;
    const Measurement ours = measure(*tephra_, problem, rehearsal, runs).front();
    if (!ours.failure.empty()) throw std::runtime_error(ours.failure);
    const auto report = [&](const Library& library, const Measurement& row) {
      print(problem, label, library.name(), row, ours.timing.seconds,
            row.failure.empty() ? judge(problem, ours, row, options.parameters.tolerance) : "");
    };
    report(*tephra_, ours);
    if (problem.bytes > 0) {
      if (copy_rate_ == 0) copy_rate_ = copy_bandwidth(session_, size_t{1} << (on_cpu_ ? 27 : 30));
      print(problem, label, "copy", {.timing = {problem.bytes / copy_rate_, 0}},
            ours.timing.seconds, "");
    }
    for (Library* const peer : peers_) {
      try {
        for (const Measurement& row : measure(*peer, problem, rehearsal, runs)) report(*peer, row);
      } catch (const Unsupported&) {
        continue;
      } catch (const std::runtime_error& error) {
        report(*peer, {.failure = error.what()});
      }
    }
  }

  Session session_;
  bool csv_, on_cpu_ = session_.is_cpu(), all_well_ = true;
  std::string device_ = session_.device_text(CL_DEVICE_NAME);
  std::unique_ptr<Library> tephra_ = open_tephra(session_);
  std::map<std::string, std::unique_ptr<Library>> opened_;
  std::vector<Library*> peers_;
  double copy_rate_ = 0;
};

struct Run {
  Options options;
  std::string peers;
};

/// Each line's words follow those of the command line. A # starts a comment.
std::vector<Run> read_plan(const std::string& path, const Words& shared, const std::string& peers) {
  std::ifstream file(path);
  if (!file) throw std::invalid_argument("--plan: cannot read " + path);
  std::vector<Run> runs;
  for (std::string line; std::getline(file, line);) {
    std::istringstream stream(line.substr(0, line.find('#')));
    Words words = shared;
    words.insert(words.end(), std::istream_iterator<std::string>(stream), {});
    const std::string own_peers = take_option(words, "--peers", peers);
    if (words.size() > shared.size()) runs.push_back({parse_options(words), own_peers});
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
  const std::vector<Run> runs =
      plan.empty() ? std::vector{Run{options, peers}} : read_plan(plan, words, peers);
  Bench bench(options);
  for (const Run& one : runs) bench.run(one.options, one.peers);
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
