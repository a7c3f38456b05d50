// What the build parses once for all the files of the suite.
#include "control/precompiled.hpp"
#include "testing/suite/catch.hpp"
