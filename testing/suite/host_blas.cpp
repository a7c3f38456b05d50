// The host functions of magma_lapack.h.
#include <array>
#include <limits>

#include "magma_lapack.h"
#include "testing/suite/suite.hpp"

namespace testing {
namespace {

template <class R, class Asum, class Nrm2, class Dot>
void check_real(Asum asum, Nrm2 nrm2, Dot dot) {
  using Limits = std::numeric_limits<R>;
  const std::array<R, 3> x{3, 100, -4}, y{1, 2, 0};
  CHECK(asum(2, x.data(), 2) == 7);
  CHECK(asum(2, x.data(), -2) == 0);
  CHECK(dot(2, x.data(), 2, y.data(), 1) == -5);
  CHECK(dot(2, x.data(), -2, y.data(), 1) == 2);
  CHECK(nrm2(0, x.data(), 1) == 0);
  for (const R scale :
       {R{0}, Limits::denorm_min(), R{1}, 1 / (2 * Limits::min()), Limits::infinity()}) {
    const std::array<R, 2> scaled{3 * scale, -4 * scale};
    CHECK(nrm2(2, scaled.data(), 1) == 5 * scale);
  }
  const std::array<R, 2> spoiled{Limits::quiet_NaN(), 1};
  CHECK(std::isnan(nrm2(2, spoiled.data(), 1)));
}

template <class T, class Asum, class Nrm2, class Dot>
void check_complex(Asum asum, Nrm2 nrm2, Dot dotc, Dot dotu) {
  const std::array<T, 2> x{T{{1, -2}}, T{{2, 4}}}, y{T{{0, 1}}, T{{3, 0}}};
  CHECK(asum(2, x.data(), 1) == 9);
  CHECK(nrm2(2, x.data(), 1) == 5);
  const T conjugated = dotc(2, x.data(), 1, y.data(), 1),
          plain = dotu(2, x.data(), 1, y.data(), -1);
  CHECK((conjugated.s[0] == 4 && conjugated.s[1] == -11));
  CHECK((plain.s[0] == -1 && plain.s[1] == -4));
}

TEST_CASE("magma_cblas_ functions", "[runtime]") {
  check_real<float>(magma_cblas_sasum, magma_cblas_snrm2, magma_cblas_sdot);
  check_real<double>(magma_cblas_dasum, magma_cblas_dnrm2, magma_cblas_ddot);
  check_complex<magmaFloatComplex>(magma_cblas_scasum, magma_cblas_scnrm2, magma_cblas_cdotc,
                                   magma_cblas_cdotu);
  check_complex<magmaDoubleComplex>(magma_cblas_dzasum, magma_cblas_dznrm2, magma_cblas_zdotc,
                                    magma_cblas_zdotu);
}

}  // namespace
}  // namespace testing
