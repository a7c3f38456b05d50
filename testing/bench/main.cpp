// tephra-bench: times Tephra beside its peers on the same operands, and checks that they agree.
#include <cstdio>

#include "testing/bench/plan.hpp"

namespace testing::bench {
namespace {

using command_line::Words;

const char* const usage = R"(Usage: tephra-bench [routine ...] [options]
Times routines such as dgemm, idamax, dsyevd_gpu or dgemm_batched_strided beside each peer
that is installed. A ? stands for s, d, c and z. The ratio is the peer's time over ours.
dsgesv_gpu and dsposv_gpu are timed beside our solvers in double precision, on a circulant matrix
with --cond (100) and a --matrix that is geometric or arithmetic. The --job of an eigenvalue
problem or an SVD is V (with vectors) or N, and its k is the size of a subset or the rank.

  --peers a,b        among cuda (cuBLAS, cuSOLVER, cuSPARSE), clblast, host and msub (our _msub
                     routines, beside getrf_gpu, potrf_gpu and geqrf2_gpu); or none
  --up-to a=n,b=n    leave out a peer, or a variant of cuda, where min(m, n) is larger. The variants
                     are plain, X, Jacobi, gesvd, gesvdp, gesvdj, gesvda and loop
  --warm-up seconds  for which a call is repeated before it is timed (0.1)
  --no-check         leave out the checks, which take longer than a large call
  --first-call       time the first call and the second, with nothing before them
  --list             print the cases, and run nothing
  --math a,b         our queue's math mode, among tf32, tf32x3, 3m and emulated; or default
  --enqueue          time only the host's part of daxpy, dgemv or dgemm, beside empty kernels
  --definite         give dsgesv_gpu the positive definite matrix of dsposv_gpu
  --plan file        each line of the file holds the routines and options of one run, or the
                     --plan of another file. A case that several lines name is timed once
)";

/// A small case that readies a library for a problem that may be too slow to run twice.
std::optional<Problem> rehearsal_for(const Problem& problem, const Routine& routine, Parameters p) {
  constexpr Index order = 512, members = 8;
  if (!problem.is_spectral || (std::max(p.m, p.n) <= order && problem.members <= members))
    return std::nullopt;
  p.set_size({std::min(p.m, order), std::min(p.n, order), std::min(p.k, order / 4)});
  p.batch = std::min(p.batch, members);
  Problem rehearsal = describe(routine, p);
  rehearsal.math = problem.math;
  rehearsal.left_out = problem.left_out;
  return rehearsal;
}

/// A row's check. Ours has none unless a residual checks it.
std::string judge(const Problem& problem, const Measurement& ours, const Measurement& theirs,
                  double tolerance) {
  const bool by_residual = problem.check != Check::same_as_peers;
  if (!by_residual && &theirs == &ours && (!problem.has_info || ours.returned == 0.0)) return "";
  if (problem.has_info && theirs.returned != 0.0)
    return "info " + std::to_string(static_cast<Index>(theirs.returned.real()));
  if (!(theirs.residual <= error_limit(problem, tolerance)))
    return "residual " + std::to_string(theirs.residual / epsilon(problem.type)) + " eps";
  return agree(problem, ours, theirs, tolerance) ? "ok" : "differs";
}

class Bench {
 public:
  Bench(const Session& session, bool csv) : session_(session), csv_(csv) {
    if (csv_) {
      std::puts(
          "device,driver,routine,case,mode,library,first_call_s,ms,rate,unit,ratio,runs,check,"
          "note");
    } else {
      std::printf("%% %s, driver %s\n", device_.c_str(), driver_.c_str());
      std::printf("%% %-26s %-30s %-20s %8s %10s %18s %6s %4s\n", "routine", "case", "library",
                  "first s", "ms", "rate", "ratio", "runs");
    }
  }

  void run(const Trial& c) {
    try {
      magma_free_workspace();  // this trial may need the whole device
      if (c.kind == Trial::Kind::beside_peers) return compare(c);
      const auto n = static_cast<double>(c.p.n);
      const bool refines = c.kind == Trial::Kind::refinement;
      const std::vector<Row> rows =
          refines ? time_refinement(session_, c.name, c.p, c.is_definite, c.math, c.pace.runs)
                  : time_enqueuing(session_, c.name, c.p.n, c.pace.runs);
      const double flops = n * n * n * (c.name == "dsposv_gpu" ? 1 : 2) / 3;
      for (const Row& row : rows) {
        print(c, refines ? Work{flops / 1e9, "Gflop/s"} : Work{1e-3, "kcall/s"}, row,
              rows.front().timing.seconds);
      }
    } catch (const std::runtime_error& error) {  // the rest of a long plan is still worth having
      print(c, {}, {.library = tephra_->name(), .failure = error.what()}, 0);
      all_well_ = false;
    }
  }

  bool all_well() const { return all_well_; }

 private:
  /// What one call does, such that dividing it by seconds gives `unit`.
  struct Work {
    double amount = 0;
    const char* unit = "";
  };

  /// Null if it is not installed.
  Library* open_peer(const std::string& name, const Parameters& parameters) {
    if (name == "msub") opened_[name] = open_distributed(session_, parameters);
    if (name == "cuda" && device_.find("NVIDIA") == std::string::npos) return nullptr;
    if (!opened_.contains(name)) {
      opened_[name] = name == "cuda"   ? open_cuda()
                      : name == "host" ? open_host()
                                       : open_clblast(session_);
    }
    return opened_[name].get();
  }

  void print(const Trial& c, Work work, const Row& row, double our_seconds) {
    all_well_ = all_well_ && (row.check.empty() || row.check == "ok");
    if (csv_) {
      std::printf(R"("%s","%s",%s,%s,%s,%s,)", device_.c_str(), driver_.c_str(), c.name.c_str(),
                  c.label.c_str(), c.mode.c_str(), row.library.c_str());
    } else {
      std::printf("  %-26s %-30s %-20s ", c.name.c_str(), (c.label + ' ' + c.mode).c_str(),
                  row.library.c_str());
    }
    const double seconds = row.timing.seconds;
    const auto over = [](double a, double b) { return b > 0 ? a / b : 0; };
    if (!row.failure.empty()) {
      std::printf(csv_ ? ",,,,,0,\"failed: %s\",\n" : "failed: %s\n", row.failure.c_str());
    } else {
      std::printf(csv_ ? "%.3f,%.6f,%.1f,%s,%.3f,%d,%s,\"%s\"\n"
                       : "%8.2f %10.4f %10.1f %-7s %6.2f %4d  %s %s\n",
                  row.first_seconds, seconds * 1e3, over(work.amount, seconds), work.unit,
                  over(seconds, our_seconds), static_cast<int>(row.timing.runs), row.check.c_str(),
                  row.note.c_str());
    }
    std::fflush(stdout);
  }

  static Problem problem_of(const Trial& c, const std::string& name) {
    Problem problem = describe(routine_called(name), c.p);
    problem.math = c.math;
    problem.left_out = c.left_out;
    return problem;
  }

  /// Each of a library's rows. There are none if it lacks the routine.
  static std::vector<Measurement> rows_of(Library& library, const Trial& c, const Problem& problem,
                                          Pace pace) {
    try {
      const std::optional<Problem> rehearsal =
          pace.runs == 0 ? std::nullopt : rehearsal_for(problem, routine_called(problem.name), c.p);
      return measure(library, problem, rehearsal, pace);
    } catch (const Unsupported&) {
      return {};
    } catch (const std::runtime_error& error) {
      return {{.failure = error.what()}};
    }
  }

  static Work work_of(const Problem& problem) {
    return {(problem.flops + problem.bytes) / 1e9, problem.bytes > 0 ? "GB/s" : "Gflop/s"};
  }

  static Row row_for(const std::string& library, const Problem& problem, const Measurement& ours,
                     const Measurement& result, const Trial& c) {
    const bool is_judged = result.failure.empty() && c.pace.is_checked;
    return {.library = library,
            .timing = result.timing,
            .first_seconds = result.first_seconds,
            .check = is_judged ? judge(problem, ours, result, c.p.tolerance) : "",
            .failure = result.failure};
  }

  void compare(const Trial& c) {
    std::vector<std::pair<Library*, Pace>> peers;
    for (const auto& [name, pace] : c.peers) {
      if (Library* const peer = open_peer(name, c.p)) peers.emplace_back(peer, pace);
    }
    Problem problem = problem_of(c, c.name);
    if (peers.empty()) problem.check = problem.check_without_peers.value_or(problem.check);
    const Work work = work_of(problem);

    const Measurement ours = rows_of(*tephra_, c, problem, c.pace).at(0);
    if (!ours.failure.empty()) throw std::runtime_error(ours.failure);
    const double our_seconds = ours.timing.seconds;
    print(c, work, row_for(tephra_->name(), problem, ours, ours, c), our_seconds);
    if (problem.bytes > 0) {
      if (copy_rate_ == 0)
        copy_rate_ = copy_bandwidth(session_, size_t{1} << (session_.is_cpu() ? 27 : 30));
      print(c, work, {"copy", {problem.bytes / copy_rate_, 0}}, our_seconds);
    }
    for (const auto& [peer, pace] : peers) {
      for (const Measurement& row : rows_of(*peer, c, problem, pace)) {
        print(c, work, row_for(peer->name() + row.variant, problem, ours, row, c), our_seconds);
      }
    }
    if (!problem.companion.empty()) print_companion(c, c.name[0] + problem.companion, our_seconds);
  }

  /// Our routine, and the vendor's, which is compared with that.
  void print_companion(const Trial& c, const std::string& name, double our_seconds) {
    const Problem problem = problem_of(c, name);
    const Measurement ours = rows_of(*tephra_, c, problem, c.pace).at(0);
    print(c, work_of(problem), row_for("our " + name, problem, ours, ours, c), our_seconds);
    const bool wants_vendor =
        std::ranges::any_of(c.peers, [](const auto& peer) { return peer.first == "cuda"; });
    Library* const vendor = wants_vendor ? open_peer("cuda", c.p) : nullptr;
    if (vendor == nullptr) return;
    for (const Measurement& row : rows_of(*vendor, c, problem, c.pace)) {
      print(c, work_of(problem), row_for("CUDA's " + problem.plain_name(), problem, ours, row, c),
            our_seconds);
    }
  }

  const Session& session_;
  bool csv_, all_well_ = true;
  std::string device_ = session_.device_text(CL_DEVICE_NAME),
              driver_ = session_.device_text(CL_DRIVER_VERSION);
  std::unique_ptr<Library> tephra_ = open_tephra(session_);
  std::map<std::string, std::unique_ptr<Library>> opened_;
  double copy_rate_ = 0;
};

int run(const Words& words) {
  const std::vector<Run> runs = read_runs(words);
  const Options& options = runs.front().options;
  if (options.help) {
    std::printf("%s%s\nIt knows:", usage, options_help);
    for (const std::string& stem : known_stems()) std::printf(" %s", stem.c_str());
    std::puts("");
    return EXIT_SUCCESS;
  }
  const Session session(options.device);
  const std::vector<Trial> trials = trials_of(runs, session.is_cpu());
  if (runs.front().only_lists) {
    for (const Trial& c : trials)
      std::printf("%s %s%s\n", c.name.c_str(), c.label.c_str(),
                  c.mode.empty() ? "" : (' ' + c.mode).c_str());
    return EXIT_SUCCESS;
  }
  Bench bench(session, options.csv);
  for (const Trial& c : trials) bench.run(c);
  return bench.all_well() ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace testing::bench

int main(int argc, char** argv) {
  testing::avoid_openblas_fallback(argv);
  try {
    return testing::bench::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "tephra-bench: %s\n", error.what());
    return 2;
  }
}
