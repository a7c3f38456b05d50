// The singular value decomposition.
#include "magma/svd/svd.hpp"

#include "interface_opencl/spectra_args.hpp"
#include "magma/batched/on_members.hpp"
#include "magma/eigen/jacobi.hpp"

namespace tephra {
namespace {

SvdJob svd_job(Args& args, const char* name, magma_vec_t value) {
  const int position = args.next(name).position;
  if (value == MagmaAllVec) return SvdJob::all;
  if (value == MagmaSomeVec) return SvdJob::some;
  if (value == MagmaOverwriteVec) return SvdJob::overwrite;
  if (value == MagmaNoVec) return SvdJob::none;
  Args::refuse(position, name,
               text("is ", int{value},
                    "; it must be MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or MagmaNoVec"));
}

/// The arguments up to n. Only gesvd has a second job.
struct PlanArgs {
  magma_vec_t job;
  std::optional<magma_vec_t> jobvt;
  Index m, n;

  SvdPlan check(Args& args) const {
    const SvdJob u = svd_job(args, jobvt ? "jobu" : "jobz", job);
    const SvdJob vt = jobvt ? svd_job(args, "jobvt", *jobvt) : SvdJob::none;
    if (u == SvdJob::overwrite && vt == SvdJob::overwrite)
      Args::refuse(args.position(), "jobvt", "is MagmaOverwriteVec, and so is jobu");
    args.size("m", m);
    args.size("n", n);
    return jobvt ? SvdPlan{u, vt, m, n} : SvdPlan::for_gesdd(u, m, n);
  }
};

template <Scalar T>
Index work_length(const SvdPlan& plan, bool is_gesdd) {
  const Index k = suggested_length(plan.k());
  const Index for_gesvd = (plan.m + plan.n) * condense_block + (is_complex<T> ? 2 : 3) * k;
  if (!is_gesdd || plan.u == SvdJob::none) return suggested_length(for_gesvd);
  return suggested_length(for_gesvd + (is_complex<T> ? 2 : 5) * suggested_length(k * k));
}

template <Scalar T>
magma_int_t gesvd_host(const char* name, const PlanArgs& problem, HostArg hA, Real<T>* values,
                       HostArg hU, HostArg hVT, void* work, Index lwork, magma_queue_t queue,
                       magma_int_t* info) {
  return guarded(name, queue, info, [&](Args& args, Queue& q) {
    args.expect_query(lwork == -1);
    const SvdPlan plan = problem.check(args);
    const auto A = args.host_matrix<T>("A", hA, plan.m, plan.n);
    const auto s = args.host_vector<Real<T>>("s", values, plan.k());
    const auto U = args.host_matrix<T>("U", hU, plan.u_rows(), plan.u_cols());
    const auto VT = args.host_matrix<T>("VT", hVT, plan.vt_rows(), plan.n);
    args.work<T>("work", work, lwork, 1, work_length<T>(plan, !problem.jobvt));
    return args.is_query() ? 0 : host::gesvd<T>(q, A, s, plan.left(A, U), plan.right(A, VT));
  });
}

template <Scalar T>
magma_int_t gesdd_gpu(const char* name, const PlanArgs& problem, const ViewArg& dA, Real<T>* values,
                      const ViewArg& dU, const ViewArg& dVT, magma_queue_t queue,
                      magma_int_t* info) {
  return guarded(name, queue, info, [&](Args& args, Queue& q) {
    const SvdPlan plan = problem.check(args);
    const auto A = args.matrix<T>("dA", dA, plan.m, plan.n);
    const auto s = args.host_vector<Real<T>>("s", values, plan.k());
    const auto U = args.matrix<T>("dU", dU, plan.u_rows(), plan.u_cols());
    const auto VT = args.matrix<T>("dVT", dVT, plan.vt_rows(), plan.n);
    const auto spectrum = gesvd<T>(q, A, plan.left(A, U), plan.right(A, VT));
    q.finish();
    return spectrum.report(s);
  });
}

/// A factor that is not stored apart needs no table of starts.
template <Scalar T>
Members<T> factors(BatchArgs& args, const char* name, ViewArg X, Index rows, Index cols) {
  if (rows == 0) X.starts.reset();
  return args.matrices<T>(name, X, rows, cols);
}

template <Scalar T>
magma_int_t gesvd_batched(const char* name, const PlanArgs& problem, const ViewArg& dA,
                          const ViewArg& ds, const ViewArg& dU, const ViewArg& dVT, BufferArg dinfo,
                          Index count, magma_queue_t queue) {
  return guarded_batch(name, count, queue, [&](BatchArgs& args, Queue& q) {
    const SvdPlan plan = problem.check(args);
    const auto matrices = args.matrices<T>("dA", dA, plan.m, plan.n);
    const auto values = args.arrays<Real<T>>("ds", ds, plan.k());
    const auto lefts = factors<T>(args, "dU", dU, plan.u_rows(), plan.u_cols());
    const auto rights = factors<T>(args, "dVT", dVT, plan.vt_rows(), plan.n);
    const Infos infos = args.infos(dinfo);
    args.batch_count();
    const auto solve = [&](Infos own, Matrix<T> A, Matrix<Real<T>> s, Matrix<T> U, Matrix<T> VT) {
      gesvj<T>(q, A, first_column(s), plan.left(A, U), plan.right(A, VT), as_device_info(own));
    };
    on_members(q, infos, solve, matrices, values, lefts, rights);
  });
}

}  // namespace

// Complex routines have an rwork after lwork.
#define REAL_LWORK(T) magma_int_t lwork
#define COMPLEX_LWORK(T) magma_int_t lwork, Real<T>* /*rwork*/

#define DEFINE_GESVD(name, T, FIELD)                                                             \
  extern "C" magma_int_t name(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, \
                              HOST(T, A), Real<T>* s, HOST(T, U), HOST(T, VT),                   \
                              HostPointer<T> work, FIELD##_LWORK(T), magma_queue_t queue,        \
                              magma_int_t* info) {                                               \
    return gesvd_host<T>(#name, {jobu, jobvt, m, n}, HOST_ARG(A), s, HOST_ARG(U), HOST_ARG(VT),  \
                         work, lwork, queue, info);                                              \
  }
DEFINE_GESVD(magma_sgesvd, float, REAL)
DEFINE_GESVD(magma_dgesvd, double, REAL)
DEFINE_GESVD(magma_cgesvd, Complex<float>, COMPLEX)
DEFINE_GESVD(magma_zgesvd, Complex<double>, COMPLEX)

#define DEFINE_GESDD(name, T, FIELD)                                                               \
  extern "C" magma_int_t name(magma_vec_t jobz, magma_int_t m, magma_int_t n, HOST(T, A),          \
                              Real<T>* s, HOST(T, U), HOST(T, VT), HostPointer<T> work,            \
                              FIELD##_LWORK(T), magma_int_t* /*iwork*/, magma_queue_t queue,       \
                              magma_int_t* info) {                                                 \
    return gesvd_host<T>(#name, {jobz, {}, m, n}, HOST_ARG(A), s, HOST_ARG(U), HOST_ARG(VT), work, \
                         lwork, queue, info);                                                      \
  }
DEFINE_GESDD(magma_sgesdd, float, REAL)
DEFINE_GESDD(magma_dgesdd, double, REAL)
DEFINE_GESDD(magma_cgesdd, Complex<float>, COMPLEX)
DEFINE_GESDD(magma_zgesdd, Complex<double>, COMPLEX)

#define DEFINE_GESDD_GPU(name, T)                                                                 \
  extern "C" magma_int_t name(magma_vec_t jobz, magma_int_t m, magma_int_t n, PLAIN(dA),          \
                              Real<T>* s, PLAIN(dU), PLAIN(dVT), magma_queue_t queue,             \
                              magma_int_t* info) {                                                \
    return gesdd_gpu<T>(#name, {jobz, {}, m, n}, PLAIN_ARG(dA), s, PLAIN_ARG(dU), PLAIN_ARG(dVT), \
                        queue, info);                                                             \
  }
DEFINE_GESDD_GPU(magma_sgesdd_gpu, float)
DEFINE_GESDD_GPU(magma_dgesdd_gpu, double)
DEFINE_GESDD_GPU(magma_cgesdd_gpu, Complex<float>)
DEFINE_GESDD_GPU(magma_zgesdd_gpu, Complex<double>)

#define DEFINE_GESVD_BATCHED(name, T, FORM)                                                        \
  extern "C" magma_int_t name(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,   \
                              FORM(dA), FORM##_ARRAYS(ds), FORM(dU), FORM(dVT), ARRAY(dinfo),      \
                              FORM##_END) {                                                        \
    return gesvd_batched<T>(#name, {jobu, jobvt, m, n}, FORM##_ARG(dA), FORM##_ARRAYS_ARG(ds),     \
                            FORM##_ARG(dU), FORM##_ARG(dVT), ARRAY_ARG(dinfo), batchCount, queue); \
  }
DEFINE_GESVD_BATCHED(magma_sgesvd_batched_strided, float, STRIDED)
DEFINE_GESVD_BATCHED(magma_dgesvd_batched_strided, double, STRIDED)
DEFINE_GESVD_BATCHED(magma_cgesvd_batched_strided, Complex<float>, STRIDED)
DEFINE_GESVD_BATCHED(magma_zgesvd_batched_strided, Complex<double>, STRIDED)
DEFINE_GESVD_BATCHED(magma_sgesvd_batched, float, LISTED)
DEFINE_GESVD_BATCHED(magma_dgesvd_batched, double, LISTED)
DEFINE_GESVD_BATCHED(magma_cgesvd_batched, Complex<float>, LISTED)
DEFINE_GESVD_BATCHED(magma_zgesvd_batched, Complex<double>, LISTED)

DEFINE_BLOCK_SIZE(magma_get_sgesvd_nb, condense_block)
DEFINE_BLOCK_SIZE(magma_get_dgesvd_nb, condense_block)
DEFINE_BLOCK_SIZE(magma_get_cgesvd_nb, condense_block)
DEFINE_BLOCK_SIZE(magma_get_zgesvd_nb, condense_block)

}  // namespace tephra
