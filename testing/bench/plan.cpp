#include "testing/bench/plan.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>

namespace testing::bench {
namespace {

using command_line::split;
using command_line::Words;

magma_math_mode_t math_flags(const std::string& list) {
  const std::map<std::string, magma_math_mode_t> modes{{"default", MagmaMathDefault},
                                                       {"tf32", MagmaMathTF32},
                                                       {"tf32x3", MagmaMathTF32x3},
                                                       {"3m", MagmaMath3M},
                                                       {"emulated", MagmaMathEmulated}};
  magma_math_mode_t flags = MagmaMathDefault;
  for (const std::string& name : split(list, ',')) {
    if (!modes.contains(name))
      throw std::invalid_argument("--math: '" + name +
                                  "' is not tf32, tf32x3, 3m, emulated or default");
    flags |= modes.at(name);
  }
  return flags;
}

/// Takes a list such as gesvdj=1024,host=2000.
void add_largest_orders(Run& run, const std::string& list) {
  const std::set<std::string> names{"cuda",   "clblast", "host",   "msub",   "plain",  "X",
                                    "Jacobi", "gesvd",   "gesvdp", "gesvdj", "gesvda", "loop"};
  for (const std::string& limit : split(list, ',')) {
    const Words parts = split(limit, '=');
    if (parts.size() != 2) throw std::invalid_argument("'" + limit + "' is not name=order");
    if (!names.contains(parts[0]))
      throw std::invalid_argument("there is no peer or variant called " + parts[0]);
    run.largest_orders[parts[0]] = command_line::number(parts[1], Index{0});
  }
}

/// The words of each line of a plan follow those that named the plan. A # starts a comment.
void add_runs(std::vector<Run>& runs, const Words& words, Run run,
              const std::filesystem::path& folder, int depth) {
  std::string plan;
  parse_options(
      words, run.options,
      {{"peers", run.peers},
       {"math", run.math},
       {"enqueue", run.only_enqueues},
       {"definite", run.is_definite},
       {"first-call", run.times_first_call},
       {"list", run.only_lists},
       {"up-to", [&](const std::string& list) { add_largest_orders(run, list); }},
       {"warm-up",
        [&](const std::string& word) { run.warm_up_seconds = command_line::number(word, 0.0); }},
       {"plan", plan}});
  if (plan.empty() || run.options.help) return runs.push_back(run);

  const std::filesystem::path path = folder / plan;
  std::ifstream file(path);
  if (!file) throw std::invalid_argument("--plan: cannot read " + path.string());
  if (depth > 16) throw std::invalid_argument("--plan: " + path.string() + " includes itself");
  const size_t runs_before = runs.size();
  for (std::string line; std::getline(file, line);) {
    std::istringstream stream(line.substr(0, line.find('#')));
    const Words more(std::istream_iterator<std::string>(stream), {});
    if (!more.empty()) add_runs(runs, more, run, path.parent_path(), depth + 1);
  }
  if (runs.size() == runs_before)
    throw std::invalid_argument("--plan: " + path.string() + " names nothing to run");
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

std::string label_of(const Tester& tester, const Parameters& p) {
  std::string label = describe(tester.routine, p).label();
  if (tester.uses("incx") && p.incx != 1) label += ' ' + std::to_string(p.incx);
  if (tester.uses("incy") && p.incy != 1) label += ' ' + std::to_string(p.incy);
  return p.offset == 0 ? label : label + " +" + std::to_string(p.offset);
}

/// The math mode, and the family of kernels if the environment chooses it.
std::string mode_of(const Run& run) {
  std::string mode = math_flags(run.math) == MagmaMathDefault ? "" : run.math;
  std::ranges::replace(mode, ',', '+');
  if (const char* family = std::getenv("TEPHRA_KERNELS"); family != nullptr && *family != 0)
    mode += (mode.empty() ? "" : " ") + std::string(family) + " kernels";
  return mode;
}

std::set<std::string> left_out_at(Index order, const Run& run) {
  std::set<std::string> names;
  for (const auto& [name, largest] : run.largest_orders) {
    if (order > largest) names.insert(name);
  }
  return names;
}

Trial make_trial(const Run& run, const std::string& name, std::optional<Size> size, bool on_cpu) {
  using Kind = Trial::Kind;
  const bool refines = name == "dsgesv_gpu" || name == "dsposv_gpu";
  Trial c{name,
          run.options.parameters,
          run.only_enqueues ? Kind::enqueuing : (refines ? Kind::refinement : Kind::beside_peers),
          run.is_definite || name == "dsposv_gpu",
          math_flags(run.math),
          {run.options.repeats > 0 ? run.options.repeats : 7, run.warm_up_seconds,
           run.options.parameters.check}};
  Parameters& p = c.p;
  c.mode = mode_of(run);
  if (c.kind == Kind::enqueuing) {
    if (name != "daxpy" && name != "dgemv" && name != "dgemm")
      throw std::invalid_argument("--enqueue: " + name + " is not daxpy, dgemv or dgemm");
    p.set_size(size.value_or(8));
    c.label = "enqueue " + std::to_string(p.n);
  } else if (c.kind == Kind::refinement) {
    p.set_size(size.value_or(on_cpu ? 1536 : 32768));
    if (p.condition == 0) p.condition = 100;
    if (p.matrix_kind == MatrixKind::random) p.matrix_kind = MatrixKind::geometric;
    if (p.matrix_kind != MatrixKind::geometric && p.matrix_kind != MatrixKind::arithmetic)
      throw std::invalid_argument("--matrix: " + name + " takes geometric or arithmetic");
    std::ostringstream label;
    label << (c.is_definite ? "definite " : "general ") << p.n << ' '
          << matrix_kind_names.at(static_cast<size_t>(p.matrix_kind)) << " cond " << p.condition;
    c.label = label.str();
  } else {
    const Tester& tester = find_tester("testing_" + name);
    p.set_size(size ? *size : default_size(tester.routine, on_cpu));
    if (tester.uses("mirror") && p.transA != MagmaNoTrans) p.transA = tester.transposes().back();
    c.label = label_of(tester, p);
    if (run.times_first_call) c.pace.runs = 0;
    c.left_out = left_out_at(std::min(p.m, p.n), run);
  }
  return c;
}

/// A case that is there already gains the run's peers.
void add_trials(std::vector<Trial>& trials, const Run& run, bool on_cpu) {
  std::vector<std::optional<Size>> sizes(run.options.sizes.begin(), run.options.sizes.end());
  if (sizes.empty()) sizes.emplace_back();
  for (const std::string& name : expand(run.options.names)) {
    for (const std::optional<Size>& size : sizes) {
      const Trial c = make_trial(run, name, size, on_cpu);
      auto same = std::ranges::find(trials, c.key(), &Trial::key);
      if (same == trials.end()) same = trials.insert(same, c);
      same->pace.runs = std::max(same->pace.runs, c.pace.runs);
      for (const std::string& peer : split(run.peers, ',')) {
        if (peer == "none" || c.left_out.contains(peer)) continue;
        if (peer != "cuda" && peer != "clblast" && peer != "host" && peer != "msub")
          throw std::invalid_argument("--peers: there is no peer called " + peer);
        if (std::ranges::none_of(same->peers, [&](const auto& old) { return old.first == peer; }))
          same->peers.emplace_back(peer, c.pace);
      }
    }
  }
}

}  // namespace

std::vector<Run> read_runs(const Words& words) {
  std::vector<Run> runs;
  add_runs(runs, words, {}, {}, 0);
  return runs;
}

std::vector<Trial> trials_of(const std::vector<Run>& runs, bool on_cpu) {
  std::vector<Trial> trials;
  for (const Run& run : runs) add_trials(trials, run, on_cpu);
  return trials;
}

}  // namespace testing::bench
