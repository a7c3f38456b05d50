// Hermitian positive definite systems. The matrices are well conditioned, so results are compared
// with LAPACK's directly.
#include <cmath>

#include "testing/harness/tester.hpp"

namespace testing {
namespace {

double factor_flops(const Case& c) { return std::pow(static_cast<double>(c.n), 3) / 3; }
double solve_flops(const Case& c) {
  return 2 * std::pow(static_cast<double>(c.n), 2) * static_cast<double>(c.nrhs);
}
double growth(const Case& c) { return std::sqrt(static_cast<double>(c.n)); }

void test_potrf(Case& c) {
  Operand& A = c.positive_definite(Use::updated, c.n);
  c.count_flops(factor_flops(c));
  c.on_both({c.uplo, c.n, A, Argument::info()});
  c.compare(A.largest_expected() * growth(c));
}

void test_potrs(Case& c) {
  Operand& factor = c.triangular(Use::read, c.n).transform([](Index i, Index j, Value x) {
    return i == j ? std::abs(x) : x;
  });
  Operand& B = c.matrix(Use::updated, c.n, c.nrhs);
  c.count_flops(solve_flops(c));
  c.on_both({c.uplo, c.n, c.nrhs, factor, B, Argument::info()});
  c.compare(B.largest_expected() * growth(c));
}

void test_posv(Case& c) {
  Operand& A = c.positive_definite(Use::updated, c.n);
  // This gives the solution about the size of the factor, so that one scale serves both.
  const double size = std::pow(2 * growth(c) + 4, 1.5) / 2;
  Operand& B = c.matrix(Use::updated, c.n, c.nrhs).transform([=](Index, Index, Value x) {
    return size * x;
  });
  c.count_flops(factor_flops(c) + solve_flops(c));
  c.on_both({c.uplo, c.n, c.nrhs, A, B, Argument::info()});
  c.compare(std::max(A.largest_expected(), B.largest_expected()) * growth(c));
}

const Coverage orders{
    "cholesky", {100, 500, 1000, 2000}, {1, 2, 17, 48, 49, 64, 65, 128, 129, 257, 385, 513, 1100}};

const Testers potrf{test_potrf,
                    orders,
                    "n uplo",
                    {SDCZ(magma_spotrf_gpu, magma_dpotrf_gpu, magma_cpotrf_gpu, magma_zpotrf_gpu)}};
const Testers potrs{test_potrs,
                    orders,
                    "n nrhs uplo",
                    {SDCZ(magma_spotrs_gpu, magma_dpotrs_gpu, magma_cpotrs_gpu, magma_zpotrs_gpu)}};
const Testers posv{test_posv,
                   orders,
                   "n nrhs uplo",
                   {SDCZ(magma_sposv_gpu, magma_dposv_gpu, magma_cposv_gpu, magma_zposv_gpu)}};

}  // namespace
}  // namespace testing
