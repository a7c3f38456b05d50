#include "testing/harness/tester.hpp"

#include <algorithm>
#include <stdexcept>

namespace testing {
namespace {

std::string job_among(const std::vector<std::string>& jobs, const std::string& job) {
  if (job.empty()) return jobs.front();
  if (std::ranges::find(jobs, job) != jobs.end()) return job;
  std::string message = "--job: '" + job + "' is not one of";
  for (const std::string& known : jobs) message += ' ' + known;
  throw std::invalid_argument(message);
}

}  // namespace

bool Tester::uses(std::string_view parameter) const {
  return (' ' + parameters + ' ').find(' ' + std::string(parameter) + ' ') != std::string::npos;
}

std::vector<magma_trans_t> Tester::transposes() const {
  if (!uses("mirror") || !is_complex(routine.type))
    return {MagmaNoTrans, MagmaTrans, MagmaConjTrans};
  return {MagmaNoTrans,
          routine.host.find("her") != std::string::npos ? MagmaConjTrans : MagmaTrans};
}

Outcome Tester::run(const Parameters& values, magma_queue_t queue) const {
  Case c(values, routine, queue);
  if (uses("mirror") && is_complex(routine.type) && c.transA != MagmaNoTrans)
    c.transA = transposes().back();
  if (!coverage.jobs.empty()) c.job = job_among(coverage.jobs, c.job);
  test(c);
  return c.outcome;
}

std::vector<std::pair<std::string, std::string>> Tester::describe(const Parameters& values) const {
  std::vector<std::pair<std::string, std::string>> fields;
  const auto number = [&](const char* name, Index value) {
    if (uses(name)) fields.emplace_back(name, std::to_string(value));
  };
  const auto letter = [&](const char* name, int option) {
    if (uses(name)) fields.emplace_back(name, std::string(1, lapacke_const(option)));
  };
  if (uses("matrix"))
    fields.emplace_back("matrix", matrix_kind_names.at(static_cast<size_t>(values.matrix_kind)));
  if (!coverage.jobs.empty()) fields.emplace_back("job", job_among(coverage.jobs, values.job));
  letter("norm", values.norm);
  letter("side", values.side);
  letter("uplo", values.uplo);
  letter("trans", values.transA);
  letter("transA", values.transA);
  letter("transB", values.transB);
  letter("diag", values.diag);
  number("ngpu", values.ngpu);
  number("nsub", values.nsub);
  number("m", values.m);
  number("n", values.n);
  number("k", values.k);
  number("kl", values.kl);
  number("ku", values.ku);
  number("nrhs", values.nrhs);
  number("incx", values.incx);
  number("incy", values.incy);
  number("batch", values.batch);
  return fields;
}

std::vector<Tester>& all_testers() {
  static std::vector<Tester> testers;
  return testers;
}

const Tester& find_tester(std::string_view driver) {
  for (const Tester& tester : all_testers()) {
    if (tester.routine.driver == driver) return tester;
  }
  throw std::runtime_error("there is no driver called " + std::string(driver));
}

Testers::Testers(void (*test)(Case&), const Coverage& coverage, const std::string& parameters,
                 const std::vector<Routine>& routines) {
  for (const Routine& routine : routines) {
    const bool is_batched = routine.name.find("batched") != std::string::npos;
    all_testers().push_back(
        {routine, test, coverage, is_batched ? parameters + " batch" : parameters});
  }
}

}  // namespace testing
