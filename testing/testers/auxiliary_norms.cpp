// Norms and the Householder reflector.
#include <cmath>

#include "testing/harness/tester.hpp"

namespace testing {
namespace {

/// `arguments` are those before the workspace, which only LAPACK needs.
void compare_norms(Case& c, const Arguments& arguments, Index longest_line) {
  std::vector<double> work(static_cast<size_t>(longest_line));
  Arguments on_device = arguments, on_host = arguments;
  on_device.insert(on_device.end(), {Argument::host_pointer(nullptr), Argument::integer(0)});
  on_host.push_back(Argument::host_pointer(work.data()));
  const Value got = c.on_device(on_device),
              wanted = c.on_host(c.routine.host, on_host, Returns::real);
  // LAPACK adds a line's terms one by one, so its own error grows with their number.
  const double growth = c.norm == MagmaMaxNorm ? 1 : std::sqrt(static_cast<double>(longest_line));
  c.compare(got, wanted, wanted.real() * growth);
  c.compare(0);
}

void test_lange(Case& c) {
  c.count_elements(static_cast<double>(c.m * c.n));
  compare_norms(c, {c.norm, c.m, c.n, c.matrix(Use::read, c.m, c.n)}, std::max(c.m, c.n));
}

void test_lanhe(Case& c) {
  c.count_elements(static_cast<double>(c.n * (c.n + 1)) / 2);
  compare_norms(c, {c.norm, c.uplo, c.n, c.mirrored(Use::read, c.n, c.is("lanhe"))}, c.n);
}

/// The vector's norm is about 1, so that one scale serves beta, tau and v. LAPACK takes no negative
/// increment.
void test_larfg(Case& c) {
  Operand &alpha = c.array(c.type, Use::updated, 1),
          &x = c.vector(Use::updated, std::max<Index>(0, c.n - 1), std::abs(c.incx)),
          &tau = c.array(c.type, Use::written, 1);
  x.transform([&](Index, Index, Value v) { return v / std::sqrt(static_cast<double>(c.n)); });
  alpha.transform([&](Index, Index, Value v) { return c.n % 2 == 0 ? v : -v; });
  c.count_elements(3 * static_cast<double>(c.n));
  c.on_both({c.n, alpha, x, tau});
  c.compare(1);
}

const Coverage rectangles{
    "auxiliary",
    {100, 1000, 3000},
    {1, {7, 5}, {128, 129}, {129, 1}, {1, 300}, {600, 513}, {2, 270000}, {270000, 2}}};
const Coverage squares{"auxiliary", {100, 1000, 3000}, {1, 2, 33, 128, 129, 300, 512, 600}};
const Coverage vectors{
    "auxiliary", {1000, 100000, 4000000}, {1, 2, 3, 258, 4097, 4098, 16386, 32770, 280001}};

const Testers lange{test_lange,
                    rectangles,
                    "m n norm",
                    {SDCZ(magmablas_slange, magmablas_dlange, magmablas_clange, magmablas_zlange)}};
const Testers lanhe{test_lanhe,
                    squares,
                    "n norm uplo",
                    {SDCZ(magmablas_slansy, magmablas_dlansy, magmablas_clansy, magmablas_zlansy),
                     CZ(magmablas_clanhe, magmablas_zlanhe)}};
const Testers larfg{test_larfg,
                    vectors,
                    "n incx",
                    {SDCZ(magmablas_slarfg, magmablas_dlarfg, magmablas_clarfg, magmablas_zlarfg)}};

}  // namespace
}  // namespace testing
