// What the files of the Catch2 suite share.
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_template_test_macros.hpp>
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "testing/harness/tester.hpp"

namespace testing {

/// Open for the whole run.
const Session& session();
inline magma_queue_t queue() { return session().queue(); }

/// Runs a tester, and if it fails, fails the test with its parameters.
void check_tester(const Tester& tester, const Parameters& parameters);

/// Adds a test case for each tester.
void register_sweeps();

}  // namespace testing
