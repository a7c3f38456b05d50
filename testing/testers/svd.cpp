// Singular value decompositions.
#include "testing/testers/spectra_calls.hpp"

namespace testing {
namespace {

using namespace spectra;

void test_svd(Case& c) { run_svd(c, c.general(Use::updated, c.m, c.n)); }

/// One of the factors of an SVD, as the routine leaves it.
struct Factor {
  magma_vec_t job;
  Operand& array;

  bool is_wanted() const { return job != MagmaNoVec; }
  Dense found(const Operand& A, Index rows, Index cols, size_t member) const {
    return job == MagmaOverwriteVec ? result(A, member).block(0, 0, rows, cols)
                                    : result(array, member);
  }
};

/// With one factor alone, its vectors must diagonalize A A^H.
void check_one_factor(Case& c, const Dense& A, const Dense& U, const Dense& s) {
  c.check_orthonormal_columns(U);
  const double norm = one_norm(A);
  if (norm == 0) return;
  const auto scaled = [&](const Dense& X) {
    return Dense(X.rows, X.cols, [&](Index i, Index j) { return X(i, j) / norm; });
  };
  const Dense B = adjoint(U.block(0, 0, U.rows, s.rows)) * scaled(A);
  const Dense S = diagonal_matrix(scaled(s));
  c.check_residual(B * adjoint(B) - S * S, real(std::max(c.m, c.n)) * S(0, 0).real());
}

}  // namespace

void run_svd(Case& c, Operand& dA) {
  const bool is_gesdd = c.is("gesdd"), on_host = c.takes_host_arrays();
  const Index m = c.m, n = c.n, k = std::min(m, n);
  magma_vec_t jobu = job_at(c, 0), jobvt = job_at(c, is_gesdd ? 0 : 1);
  const Arguments jobs = Arguments{jobu} + only_if(!is_gesdd, {jobvt});
  if (is_gesdd && jobu == MagmaOverwriteVec) (m >= n ? jobvt : jobu) = MagmaSomeVec;
  const auto count = [&](magma_vec_t job, Index all) {
    return job == MagmaAllVec ? all : job == MagmaSomeVec ? k : 0;
  };
  const auto output = [&](Index rows, Index cols) -> Operand& {
    return c.matrix(Use::written, rows, cols).in_host_memory(on_host);
  };
  const bool stores_u = jobu == MagmaAllVec || jobu == MagmaSomeVec;
  const Factor left{jobu, output(stores_u ? m : 0, count(jobu, m))};
  const Factor right{jobvt, output(count(jobvt, n), n)};
  Operand& s = values_of(c, real_type(c.type), k);
  const Arguments problem =
      jobs + Arguments{m, n, dA.in_host_memory(on_host), s, left.array, right.array};
  const double sides = 1 + left.is_wanted() + right.is_wanted();
  c.count_flops(sides * real(k * k) * (4 * real(std::max(m, n)) - 4 * real(k) / 3));

  const bool has_reference = suits_lapack(c, dA);
  if (has_reference) {
    LapackWork work(m, n);
    c.on_host(c.routine.host, problem + work.with_length() +
                                  only_if(is_complex(c.type), {work.array()}) +
                                  only_if(is_gesdd, {work.array()}) + Arguments{Argument::info()});
  }
  const Arguments work = short_work(c, c.type) + only_if(is_complex(c.type), {unused_array()}) +
                         only_if(is_gesdd, {unused_array()});

  call_and_check(c, problem + only_if(on_host, work), dA, s, [&](size_t member) {
    if (k == 0) return;
    const Dense A = initial(dA, member), sigma = result(s, member), reference = expected(s, member);
    check_values(c, sigma, Sorted::descending, has_reference ? &reference : nullptr);
    c.require(sigma(k - 1).real() >= 0, "a singular value is negative");
    const Dense U = left.found(dA, m, k, member), VT = right.found(dA, k, n, member);
    if (left.is_wanted()) check_one_factor(c, A, U, sigma);
    if (right.is_wanted()) check_one_factor(c, adjoint(A), adjoint(VT), sigma);
    if (!left.is_wanted() || !right.is_wanted()) return;
    c.check_residual(A - U.block(0, 0, m, k) * diagonal_matrix(sigma) * VT.block(0, 0, k, n),
                     real(std::max(m, n)) * one_norm(A));
  });
}

namespace {

const std::vector<Size> driver_orders{100, 500, 1000}, batch_orders{8, 16, 32, 64};
const std::vector<Size> shapes{1,        {1, 5},   {5, 1},   2,       {33, 30},
                               {30, 33}, {70, 20}, {20, 70}, {75, 70}};
const std::vector<std::string> gesvd_jobs{"SS", "NN", "OS", "SO", "AN", "NA", "SN", "NS",
                                          "AS", "SA", "ON", "NO", "OA", "AO", "AA"};

const Testers gesvd{test_svd,
                    {"svd", driver_orders, {1, {9, 7}, {7, 9}, {40, 9}, {9, 40}}, gesvd_jobs},
                    "m n matrix",
                    {SDCZ(magma_sgesvd, magma_dgesvd, magma_cgesvd, magma_zgesvd)}};
const Testers gesdd{test_svd,
                    {"svd", driver_orders, shapes, {"S", "O", "N", "A"}},
                    "m n matrix",
                    {SDCZ(magma_sgesdd, magma_dgesdd, magma_cgesdd, magma_zgesdd),
                     SDCZ(magma_sgesdd_gpu, magma_dgesdd_gpu, magma_cgesdd_gpu, magma_zgesdd_gpu)}};

const Testers gesvd_batched{
    test_svd,
    {"jacobi", batch_orders, {1, {5, 1}, 2, {7, 18}, {21, 17}}, gesvd_jobs},
    "m n matrix",
    {SDCZ(magma_sgesvd_batched_strided, magma_dgesvd_batched_strided, magma_cgesvd_batched_strided,
          magma_zgesvd_batched_strided),
     SDCZ(magma_sgesvd_batched, magma_dgesvd_batched, magma_cgesvd_batched, magma_zgesvd_batched)}};

}  // namespace
}  // namespace testing
