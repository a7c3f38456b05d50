#include "testing/bench/measure.hpp"

#include <cmath>

#include "testing/bench/residual.hpp"

namespace testing::bench {
namespace {

constexpr size_t stretches = 64, stretch_elements = 4096;

bool is_in_result(const Problem& problem, const Data& data, size_t element) {
  const bool is_whole = data.result_part == MagmaFull && !data.result_rows;
  if (is_whole || data.member_elements() == 0) return true;
  const Index place = (static_cast<Index>(element) - problem.offset) % data.member_elements();
  const Index row = place % data.step, col = place / data.step;
  if (data.result_rows) return row < *data.result_rows;
  return data.result_part == MagmaLower ? row >= col : row <= col;
}

void add_sample(std::vector<Value>& sample, Library& library, const Block& block,
                const Problem& problem, const Data& data) {
  const Type type = problem.type_of(data);
  const size_t size = bytes_of(type), elements = static_cast<size_t>(problem.elements(data));
  const size_t count = elements > stretches * stretch_elements ? stretches : 1,
               length = count == 1 ? elements : stretch_elements;
  if (length == 0 || data.result_rows == 0) return;
  std::vector<std::byte> bytes(length * size);
  for (size_t i = 0; i < count; ++i) {
    const size_t first = count == 1 ? 0 : (elements - length) * i / (count - 1);
    library.read(block, first * size, bytes.data(), bytes.size());
    for (size_t at = 0; at < length; ++at) {
      if (is_in_result(problem, data, first + at)) sample.push_back(read(type, &bytes[at * size]));
    }
  }
}

/// A problem's operands in one library's memory.
class Operands {
 public:
  Operands(Library& library, const Problem& problem)
      : library_(library), memory_(library.memory_for(problem)), problem_(problem) {
    for (const Item& item : problem.items) {
      if (item.kind == Item::Kind::data)
        operands_.push_back(make_operand(memory_, problem, item.data, operands_.size()));
    }
    restore();
  }

  std::vector<Call> calls() {
    std::vector<Block> blocks;
    blocks.reserve(operands_.size());
    for (const Operand& operand : operands_) blocks.push_back(operand.block);
    return library_.prepare(problem_, blocks);
  }

  double timed_run(const Call& call, Value& returned) {
    restore();
    if (call.take_operands) call.take_operands();
    library_.finish();
    const double start = magma_wtime();
    returned = call.run();
    library_.finish();
    return magma_wtime() - start;
  }

  /// Looks at what `call` has left.
  void inspect(Measurement& result, const Call& call) {
    if (call.return_results) call.return_results();
    std::vector<Operand> results = operands_;
    if (call.moved_output) std::ranges::find_if(results, is_output)->block = call.moved_output;
    for (const auto& [array, fetch] : call.by_products) {
      if (array.compared == 0) continue;
      const std::vector<Value> values = fetch();
      for (auto first = values.begin(); first != values.end(); first += array.size)
        result.sample.insert(result.sample.end(), first, first + array.compared);
    }
    if (problem_.check == Check::definition) {
      result.residual = distance_from_definition(memory_, problem_, call, results, result.returned);
    } else if (problem_.check != Check::same_as_peers) {
      result.residual = residual_of(memory_, problem_, call, results);
    } else {
      for (const Operand& operand : results) {
        if (is_output(operand))
          add_sample(result.sample, memory_, operand.block, problem_, operand.data);
      }
    }
  }

 private:
  static bool is_output(const Operand& operand) { return operand.data.is_output; }

  void restore() {
    for (const Operand& operand : operands_) {
      if (const size_t bytes = problem_.bytes_in(operand.data); is_output(operand) && bytes > 0)
        memory_.copy(operand.pristine, operand.block, 0, bytes);
    }
    memory_.finish();
  }

  Library& library_;
  Library& memory_;
  const Problem& problem_;
  std::vector<Operand> operands_;
};

void rehearse(Library& library, const Problem& problem) {
  Operands operands(library, problem);
  Value returned;
  for (const Call& call : operands.calls()) {
    try {
      operands.timed_run(call, returned);
    } catch (const std::runtime_error&) {
      continue;  // the call that counts will report it
    }
  }
}

Measurement time_call(Operands& operands, const Call& call, Pace pace, bool is_rehearsed) {
  constexpr double too_long_to_repeat = 1, negligible_share = 0.02;
  Measurement result{.variant = call.variant};
  const auto timed_run = [&] { return operands.timed_run(call, result.returned); };
  const double built_before = seconds_of_building();
  result.first_seconds = timed_run();
  // A large problem may need kernels that its rehearsal did not.
  const bool has_compiled =
      seconds_of_building() - built_before > negligible_share * result.first_seconds;
  const bool is_enough = is_rehearsed && !has_compiled && result.first_seconds > too_long_to_repeat;
  if (is_enough || pace.runs == 0) {
    result.timing = {is_enough ? result.first_seconds : timed_run(), 1};
  } else {
    result.timing = steady_timing(timed_run, pace.runs, pace.warm_up_seconds);
  }
  return result;
}

}  // namespace

std::vector<Measurement> measure(Library& library, const Problem& problem,
                                 const std::optional<Problem>& rehearsal, Pace pace) {
  if (rehearsal) rehearse(library, *rehearsal);
  Operands operands(library, problem);
  std::vector<Measurement> rows;
  std::optional<Measurement> fastest;
  for (const Call& call : operands.calls()) {
    try {
      Measurement result = time_call(operands, call, pace, rehearsal.has_value());
      // A call that gave up must not win by that.
      const bool stands_apart = call.has_own_row || (problem.has_info && result.returned != 0.0);
      if (!stands_apart && fastest && fastest->timing.seconds <= result.timing.seconds) continue;
      if (pace.is_checked) operands.inspect(result, call);
      if (stands_apart) {
        rows.push_back(std::move(result));
      } else {
        fastest = std::move(result);
      }
    } catch (const std::runtime_error& error) {
      rows.push_back({.variant = call.variant, .failure = error.what()});
    }
  }
  if (fastest) rows.insert(rows.begin(), std::move(*fastest));
  return rows;
}

double error_limit(const Problem& problem, double tolerance) {
  // Half precision sums in single and rounds once.
  const double roundings = problem.type == Type::half ? 0.1 : std::sqrt(problem.terms);
  // TF32 rounds only the operands of a product, which a factorization does at each of its steps.
  constexpr double tf32_roundoff = 0x1p-11;
  const double of_operands = !problem.rounds_to_tf32() ? 0
                             : problem.has_info        ? std::sqrt(roundings)
                                                       : 0.2;
  return tolerance * (epsilon(problem.type) * roundings + tf32_roundoff * of_operands);
}

bool agree(const Problem& problem, const Measurement& a, const Measurement& b, double tolerance) {
  // An extreme value repeats with the period, and not every library picks the first.
  if (problem.returns == Returns::integer)
    return std::fmod(a.returned.real() - b.returned.real(), period) == 0;
  const double relative = error_limit(problem, tolerance);
  const double size_of_a_sum = problem.returns == Returns::scalar ? std::sqrt(problem.terms) : 0;
  if (!(std::abs(a.returned - b.returned) <= relative * (std::abs(a.returned) + size_of_a_sum)))
    return false;

  double largest = 0;
  for (const Value value : b.sample) largest = std::max(largest, std::norm(value));
  const double limit = relative * relative * largest;
  return std::isfinite(limit) && a.sample.size() == b.sample.size() &&
         std::equal(a.sample.begin(), a.sample.end(), b.sample.begin(),
                    [&](Value x, Value y) { return std::norm(x - y) <= limit; });
}

}  // namespace testing::bench
