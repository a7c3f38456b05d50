// What the files of the Catch2 suite share.
#pragma once

#include "testing/harness/tester.hpp"
#include "testing/suite/catch.hpp"

namespace testing {

/// Open for the whole run.
const Session& session();
inline magma_queue_t queue() { return session().queue(); }

/// Runs a tester, and if it fails, fails the test with its parameters.
void check_tester(const Tester& tester, const Parameters& parameters);

/// Adds a test case for each tester.
void register_sweeps();

}  // namespace testing
