// Hermitian positive definite systems and inverses of triangles, judged by LAPACK's residuals.
#include <cmath>

#include "testing/harness/tester.hpp"
#include "testing/testers/flops.hpp"

namespace testing {
namespace {

double order(const Case& c) { return static_cast<double>(c.n); }

Operand& sides(Case& c) {
  return c.matrix(Use::updated, c.n, c.nrhs).in_host_memory(c.takes_host_arrays());
}

/// A Cholesky factor of the kind of matrix that --matrix names, as far as LAPACK gets with it.
Operand& factor(Case& c, Use use) {
  Operand& F = c.triangular(use, c.n).in_host_memory(c.takes_host_arrays());
  if (c.matrix_kind == MatrixKind::random) return F;
  Dense A =
      test_matrix(c.matrix_kind, Shape::positive, c.type, c.n, c.n, c.condition, c.next_seed());
  call_fortran("zpotrf", Type::z,
               {c.uplo, c.n, Argument::host_pointer(A.values.data()), std::max<Index>(1, c.n),
                Argument::info()},
               0, Returns::nothing);
  return F.transform([&](Index i, Index j, Value) {
    const Value pivot = A(std::min(i, j), std::min(i, j));
    return c.diag == MagmaUnit && pivot != 0.0 ? A(i, j) / pivot : A(i, j);
  });
}

/// LAPACK's routines for factors do not all ignore the diagonal's imaginary part.
Operand& real_factor(Case& c, Use use) {
  return factor(c, use).transform(
      [](Index i, Index j, Value x) { return i == j ? std::abs(x) : x; });
}

/// The matrix of which F is the factor.
Dense product(const Case& c, const Dense& F) {
  return c.uplo == MagmaLower ? F * adjoint(F) : adjoint(F) * F;
}

/// Runs the routine and LAPACK's, and says whether there is a result to judge.
bool succeeds(Case& c, const Arguments& arguments, const Operand& output) {
  const std::string host = c.is("potrf2") ? c.routine.host.substr(0, 6) : c.routine.host;
  const Value info = c.on_device(arguments), host_info = c.on_host(host, arguments);
  if (!c.check) return false;
  c.check_guards();
  // Where a matrix of low rank breaks down is a matter of rounding.
  const bool may_differ = c.matrix_kind == MatrixKind::low_rank && (c.is("potrf") || c.is("posv"));
  c.require(info == host_info || may_differ, "info differs from LAPACK's");
  return info == 0.0 && std::isfinite(one_norm(expected(output)));
}

void require_real_diagonal(Case& c, const Operand& A) {
  for (Index i = 0; i < c.n; ++i) c.require(A.result(i, i).imag() == 0, "the diagonal is not real");
}

void check_factor(Case& c, const Operand& A) {
  const Dense whole = mirror(initial(A), c.uplo);
  c.check_residual(product(c, result(A)) - whole, order(c) * one_norm(whole));
  require_real_diagonal(c, A);
}

void check_inverse(Case& c, const Dense& A, const Dense& inverse) {
  c.check_residual(inverse * A - identity(c.n), order(c) * (one_norm(A) * one_norm(inverse)));
}

void test_potrf(Case& c) {
  Operand& A = c.positive_definite(Use::updated, c.n).in_host_memory(c.takes_host_arrays());
  c.count_flops(cholesky_flops(c.n));
  if (succeeds(c, {c.uplo, c.n, A, Argument::info()}, A)) check_factor(c, A);
}

void test_potrs(Case& c) {
  Operand &F = real_factor(c, Use::read), &B = sides(c);
  c.count_flops(solve_flops(c));
  if (succeeds(c, {c.uplo, c.n, c.nrhs, F, B, Argument::info()}, B))
    c.check_solution(product(c, initial(F)), result(B), initial(B));
}

void test_posv(Case& c) {
  Operand& A = c.positive_definite(Use::updated, c.n).in_host_memory(c.takes_host_arrays());
  Operand& B = sides(c);
  c.count_flops(cholesky_flops(c.n) + solve_flops(c));
  if (succeeds(c, {c.uplo, c.n, c.nrhs, A, B, Argument::info()}, B)) {
    check_factor(c, A);
    c.check_solution(mirror(initial(A), c.uplo), result(B), initial(B));
  } else if (c.check) {
    c.require(B.is_unchanged(), "B has changed, though the factorization failed");
  }
}

void test_potri(Case& c) {
  Operand& F = real_factor(c, Use::updated);
  c.count_flops(2 * cholesky_flops(c.n));
  if (!succeeds(c, {c.uplo, c.n, F, Argument::info()}, F)) return;
  check_inverse(c, product(c, initial(F)), mirror(result(F), c.uplo));
  require_real_diagonal(c, F);
}

void test_trtri(Case& c) {
  Operand& A = factor(c, Use::updated);
  c.count_flops(cholesky_flops(c.n));
  if (succeeds(c, {c.uplo, c.diag, c.n, A, Argument::info()}, A))
    check_inverse(c, initial(A), result(A));
}

void test_lauum(Case& c) {
  Operand& F = real_factor(c, Use::updated);
  c.count_flops(cholesky_flops(c.n));
  if (!succeeds(c, {c.uplo, c.n, F, Argument::info()}, F)) return;
  const Dense stored = initial(F);
  const Dense wanted = c.uplo == MagmaLower ? adjoint(stored) * stored : stored * adjoint(stored);
  c.check_residual(mirror(result(F), c.uplo) - wanted, order(c) * one_norm(wanted));
  require_real_diagonal(c, F);
}

const std::vector<Size> driver_sizes{100, 500, 1000, 2000};
const Coverage panels{
    "cholesky", driver_sizes, {1, 2, 17, 48, 49, 64, 65, 128, 129, 257, 385, 780}};
const Coverage blocks{"cholesky", driver_sizes, {1, 2, 17, 49, 128, 129, 193, 390}};
/// For routines that only lead to those above.
const Coverage few{"cholesky", driver_sizes, {1, 17, 50, 200}};

const Testers potrf{test_potrf,
                    panels,
                    "n uplo matrix",
                    {SDCZ(magma_spotrf_gpu, magma_dpotrf_gpu, magma_cpotrf_gpu, magma_zpotrf_gpu)}};
const Testers other_potrf{
    test_potrf,
    few,
    "n uplo matrix",
    {SDCZ(magma_spotrf2_gpu, magma_dpotrf2_gpu, magma_cpotrf2_gpu, magma_zpotrf2_gpu),
     SDCZ(magma_spotrf, magma_dpotrf, magma_cpotrf, magma_zpotrf)}};
const Testers potrs{test_potrs,
                    blocks,
                    "n nrhs uplo matrix",
                    {SDCZ(magma_spotrs_gpu, magma_dpotrs_gpu, magma_cpotrs_gpu, magma_zpotrs_gpu)}};
const Testers host_potrs{test_potrs,
                         few,
                         "n nrhs uplo matrix",
                         {SDCZ(magma_spotrs, magma_dpotrs, magma_cpotrs, magma_zpotrs)}};
const Testers posv{test_posv,
                   few,
                   "n nrhs uplo matrix",
                   {SDCZ(magma_sposv_gpu, magma_dposv_gpu, magma_cposv_gpu, magma_zposv_gpu),
                    SDCZ(magma_sposv, magma_dposv, magma_cposv, magma_zposv)}};
const Testers potri{test_potri,
                    few,
                    "n uplo matrix",
                    {SDCZ(magma_spotri_gpu, magma_dpotri_gpu, magma_cpotri_gpu, magma_zpotri_gpu),
                     SDCZ(magma_spotri, magma_dpotri, magma_cpotri, magma_zpotri)}};
const Testers trtri{test_trtri,
                    blocks,
                    "n uplo diag matrix",
                    {SDCZ(magma_strtri_gpu, magma_dtrtri_gpu, magma_ctrtri_gpu, magma_ztrtri_gpu)}};
const Testers host_trtri{test_trtri,
                         few,
                         "n uplo diag matrix",
                         {SDCZ(magma_strtri, magma_dtrtri, magma_ctrtri, magma_ztrtri)}};
const Testers lauum{test_lauum,
                    blocks,
                    "n uplo matrix",
                    {SDCZ(magma_slauum_gpu, magma_dlauum_gpu, magma_clauum_gpu, magma_zlauum_gpu)}};
const Testers host_lauum{test_lauum,
                         few,
                         "n uplo matrix",
                         {SDCZ(magma_slauum, magma_dlauum, magma_clauum, magma_zlauum)}};

}  // namespace
}  // namespace testing
