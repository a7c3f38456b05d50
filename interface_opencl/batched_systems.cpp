// Batched LU and Cholesky.
#include "interface_opencl/batch_args.hpp"
#include "magma/batched/systems.hpp"

namespace tephra {
namespace {

template <Scalar T>
magma_int_t getrf_batched(const char* name, Index m, Index n, const ViewArg& dA,
                          const ViewArg& dipiv, BufferArg dinfo, Index count, magma_queue_t queue) {
  return guarded_batch(name, count, queue, [&](BatchArgs& args, Queue& q) {
    args.size("m", m);
    args.size("n", n);
    const auto A = args.matrices<T>("dA", dA, m, n);
    const auto pivots = args.arrays<magma_int_t>("dipiv", dipiv, std::min(m, n));
    const Infos infos = args.infos(dinfo);
    args.batch_count();
    args.rehearsed([&] { batched::getrf<T>(q, A, pivots, infos); });
  });
}

template <Scalar T>
magma_int_t getrs_batched(const char* name, magma_trans_t trans, Index n, Index nrhs,
                          const ViewArg& dA, const ViewArg& dipiv, const ViewArg& dB, Index count,
                          magma_queue_t queue) {
  return guarded_batch(name, count, queue, [&](BatchArgs& args, Queue& q) {
    const Op op = args.op("trans", trans);
    args.size("n", n);
    args.size("nrhs", nrhs);
    const auto A = args.matrices<const T>("dA", dA, n, n);
    const auto pivots = args.arrays<const magma_int_t>("dipiv", dipiv, n);
    const auto B = args.matrices<T>("dB", dB, n, nrhs);
    args.batch_count();
    args.rehearsed([&] { batched::getrs<T>(q, op, A, pivots, B); });
  });
}

template <Scalar T>
magma_int_t gesv_batched(const char* name, Index n, Index nrhs, const ViewArg& dA,
                         const ViewArg& dipiv, const ViewArg& dB, BufferArg dinfo, Index count,
                         magma_queue_t queue) {
  return guarded_batch(name, count, queue, [&](BatchArgs& args, Queue& q) {
    args.size("n", n);
    args.size("nrhs", nrhs);
    const auto A = args.matrices<T>("dA", dA, n, n);
    const auto pivots = args.arrays<magma_int_t>("dipiv", dipiv, n);
    const auto B = args.matrices<T>("dB", dB, n, nrhs);
    const Infos infos = args.infos(dinfo);
    args.batch_count();
    args.rehearsed([&] { batched::gesv<T>(q, A, pivots, B, infos); });
  });
}

template <Scalar T>
magma_int_t getri_batched(const char* name, Index n, const ViewArg& dA, const ViewArg& dipiv,
                          BufferArg dinfo, Index count, magma_queue_t queue) {
  return guarded_batch(name, count, queue, [&](BatchArgs& args, Queue& q) {
    args.size("n", n);
    const auto A = args.matrices<T>("dA", dA, n, n);
    const auto pivots = args.arrays<const magma_int_t>("dipiv", dipiv, n);
    const Infos infos = args.infos(dinfo);
    args.batch_count();
    args.rehearsed([&] { batched::getri<T>(q, A, pivots, infos); });
  });
}

template <Scalar T>
magma_int_t getri_outofplace_batched(const char* name, Index n, const ViewArg& dA,
                                     const ViewArg& dipiv, const ViewArg& dX, BufferArg dinfo,
                                     Index count, magma_queue_t queue) {
  return guarded_batch(name, count, queue, [&](BatchArgs& args, Queue& q) {
    args.size("n", n);
    const auto A = args.matrices<const T>("dA", dA, n, n);
    const auto pivots = args.arrays<const magma_int_t>("dipiv", dipiv, n);
    const auto inverse = args.matrices<T>("dX", dX, n, n);
    const Infos infos = args.infos(dinfo);
    args.batch_count();
    args.rehearsed([&] { batched::getri<T>(q, A, pivots, inverse, infos); });
  });
}

template <Scalar T>
magma_int_t potrf_batched(const char* name, magma_uplo_t uplo, Index n, const ViewArg& dA,
                          BufferArg dinfo, Index count, magma_queue_t queue) {
  return guarded_batch(name, count, queue, [&](BatchArgs& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    args.size("n", n);
    const auto A = args.matrices<T>("dA", dA, n, n);
    const Infos infos = args.infos(dinfo);
    args.batch_count();
    args.rehearsed([&] { batched::potrf<T>(q, part, A, infos); });
  });
}

template <Scalar T>
magma_int_t potrs_batched(const char* name, magma_uplo_t uplo, Index n, Index nrhs,
                          const ViewArg& dA, const ViewArg& dB, Index count, magma_queue_t queue) {
  return guarded_batch(name, count, queue, [&](BatchArgs& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    args.size("n", n);
    args.size("nrhs", nrhs);
    const auto A = args.matrices<const T>("dA", dA, n, n);
    const auto B = args.matrices<T>("dB", dB, n, nrhs);
    args.batch_count();
    args.rehearsed([&] { batched::potrs<T>(q, part, A, B); });
  });
}

template <Scalar T>
magma_int_t posv_batched(const char* name, magma_uplo_t uplo, Index n, Index nrhs,
                         const ViewArg& dA, const ViewArg& dB, BufferArg dinfo, Index count,
                         magma_queue_t queue) {
  return guarded_batch(name, count, queue, [&](BatchArgs& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    args.size("n", n);
    args.size("nrhs", nrhs);
    const auto A = args.matrices<T>("dA", dA, n, n);
    const auto B = args.matrices<T>("dB", dB, n, nrhs);
    const Infos infos = args.infos(dinfo);
    args.batch_count();
    args.rehearsed([&] { batched::posv<T>(q, part, A, B, infos); });
  });
}

}  // namespace

#define DEFINE_GETRF(name, T, FORM)                                                         \
  extern "C" magma_int_t name(magma_int_t m, magma_int_t n, FORM(dA), FORM##_ARRAYS(dipiv), \
                              ARRAY(dinfo), FORM##_END) {                                   \
    return getrf_batched<T>(#name, m, n, FORM##_ARG(dA), FORM##_ARRAYS_ARG(dipiv),          \
                            ARRAY_ARG(dinfo), batchCount, queue);                           \
  }
DEFINE_GETRF(magma_sgetrf_batched_strided, float, STRIDED)
DEFINE_GETRF(magma_dgetrf_batched_strided, double, STRIDED)
DEFINE_GETRF(magma_cgetrf_batched_strided, Complex<float>, STRIDED)
DEFINE_GETRF(magma_zgetrf_batched_strided, Complex<double>, STRIDED)
DEFINE_GETRF(magma_sgetrf_batched, float, LISTED)
DEFINE_GETRF(magma_dgetrf_batched, double, LISTED)
DEFINE_GETRF(magma_cgetrf_batched, Complex<float>, LISTED)
DEFINE_GETRF(magma_zgetrf_batched, Complex<double>, LISTED)

#define DEFINE_GETRS(name, T, FORM)                                                           \
  extern "C" magma_int_t name(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, FORM(dA), \
                              FORM##_ARRAYS(dipiv), FORM(dB), FORM##_END) {                   \
    return getrs_batched<T>(#name, trans, n, nrhs, FORM##_ARG(dA), FORM##_ARRAYS_ARG(dipiv),  \
                            FORM##_ARG(dB), batchCount, queue);                               \
  }
DEFINE_GETRS(magma_sgetrs_batched_strided, float, STRIDED)
DEFINE_GETRS(magma_dgetrs_batched_strided, double, STRIDED)
DEFINE_GETRS(magma_cgetrs_batched_strided, Complex<float>, STRIDED)
DEFINE_GETRS(magma_zgetrs_batched_strided, Complex<double>, STRIDED)
DEFINE_GETRS(magma_sgetrs_batched, float, LISTED)
DEFINE_GETRS(magma_dgetrs_batched, double, LISTED)
DEFINE_GETRS(magma_cgetrs_batched, Complex<float>, LISTED)
DEFINE_GETRS(magma_zgetrs_batched, Complex<double>, LISTED)

#define DEFINE_GESV(name, T, FORM)                                                             \
  extern "C" magma_int_t name(magma_int_t n, magma_int_t nrhs, FORM(dA), FORM##_ARRAYS(dipiv), \
                              FORM(dB), ARRAY(dinfo), FORM##_END) {                            \
    return gesv_batched<T>(#name, n, nrhs, FORM##_ARG(dA), FORM##_ARRAYS_ARG(dipiv),           \
                           FORM##_ARG(dB), ARRAY_ARG(dinfo), batchCount, queue);               \
  }
DEFINE_GESV(magma_sgesv_batched_strided, float, STRIDED)
DEFINE_GESV(magma_dgesv_batched_strided, double, STRIDED)
DEFINE_GESV(magma_cgesv_batched_strided, Complex<float>, STRIDED)
DEFINE_GESV(magma_zgesv_batched_strided, Complex<double>, STRIDED)
DEFINE_GESV(magma_sgesv_batched, float, LISTED)
DEFINE_GESV(magma_dgesv_batched, double, LISTED)
DEFINE_GESV(magma_cgesv_batched, Complex<float>, LISTED)
DEFINE_GESV(magma_zgesv_batched, Complex<double>, LISTED)

#define DEFINE_GETRI(name, T, FORM)                                                               \
  extern "C" magma_int_t name(magma_int_t n, FORM(dA), FORM##_ARRAYS(dipiv), ARRAY(dinfo),        \
                              FORM##_END) {                                                       \
    return getri_batched<T>(#name, n, FORM##_ARG(dA), FORM##_ARRAYS_ARG(dipiv), ARRAY_ARG(dinfo), \
                            batchCount, queue);                                                   \
  }
DEFINE_GETRI(magma_sgetri_batched_strided, float, STRIDED)
DEFINE_GETRI(magma_dgetri_batched_strided, double, STRIDED)
DEFINE_GETRI(magma_cgetri_batched_strided, Complex<float>, STRIDED)
DEFINE_GETRI(magma_zgetri_batched_strided, Complex<double>, STRIDED)
DEFINE_GETRI(magma_sgetri_batched, float, LISTED)
DEFINE_GETRI(magma_dgetri_batched, double, LISTED)
DEFINE_GETRI(magma_cgetri_batched, Complex<float>, LISTED)
DEFINE_GETRI(magma_zgetri_batched, Complex<double>, LISTED)

#define DEFINE_GETRI_OUTOFPLACE(name, T, FORM)                                               \
  extern "C" magma_int_t name(magma_int_t n, FORM(dA), FORM##_ARRAYS(dipiv), FORM(dX),       \
                              ARRAY(dinfo), FORM##_END) {                                    \
    return getri_outofplace_batched<T>(#name, n, FORM##_ARG(dA), FORM##_ARRAYS_ARG(dipiv),   \
                                       FORM##_ARG(dX), ARRAY_ARG(dinfo), batchCount, queue); \
  }
DEFINE_GETRI_OUTOFPLACE(magma_sgetri_outofplace_batched_strided, float, STRIDED)
DEFINE_GETRI_OUTOFPLACE(magma_dgetri_outofplace_batched_strided, double, STRIDED)
DEFINE_GETRI_OUTOFPLACE(magma_cgetri_outofplace_batched_strided, Complex<float>, STRIDED)
DEFINE_GETRI_OUTOFPLACE(magma_zgetri_outofplace_batched_strided, Complex<double>, STRIDED)
DEFINE_GETRI_OUTOFPLACE(magma_sgetri_outofplace_batched, float, LISTED)
DEFINE_GETRI_OUTOFPLACE(magma_dgetri_outofplace_batched, double, LISTED)
DEFINE_GETRI_OUTOFPLACE(magma_cgetri_outofplace_batched, Complex<float>, LISTED)
DEFINE_GETRI_OUTOFPLACE(magma_zgetri_outofplace_batched, Complex<double>, LISTED)

#define DEFINE_POTRF(name, T, FORM)                                                               \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, FORM(dA), ARRAY(dinfo),           \
                              FORM##_END) {                                                       \
    return potrf_batched<T>(#name, uplo, n, FORM##_ARG(dA), ARRAY_ARG(dinfo), batchCount, queue); \
  }
DEFINE_POTRF(magma_spotrf_batched_strided, float, STRIDED)
DEFINE_POTRF(magma_dpotrf_batched_strided, double, STRIDED)
DEFINE_POTRF(magma_cpotrf_batched_strided, Complex<float>, STRIDED)
DEFINE_POTRF(magma_zpotrf_batched_strided, Complex<double>, STRIDED)
DEFINE_POTRF(magma_spotrf_batched, float, LISTED)
DEFINE_POTRF(magma_dpotrf_batched, double, LISTED)
DEFINE_POTRF(magma_cpotrf_batched, Complex<float>, LISTED)
DEFINE_POTRF(magma_zpotrf_batched, Complex<double>, LISTED)

#define DEFINE_POTRS(name, T, FORM)                                                           \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, FORM(dA),   \
                              FORM(dB), FORM##_END) {                                         \
    return potrs_batched<T>(#name, uplo, n, nrhs, FORM##_ARG(dA), FORM##_ARG(dB), batchCount, \
                            queue);                                                           \
  }
DEFINE_POTRS(magma_spotrs_batched_strided, float, STRIDED)
DEFINE_POTRS(magma_dpotrs_batched_strided, double, STRIDED)
DEFINE_POTRS(magma_cpotrs_batched_strided, Complex<float>, STRIDED)
DEFINE_POTRS(magma_zpotrs_batched_strided, Complex<double>, STRIDED)
DEFINE_POTRS(magma_spotrs_batched, float, LISTED)
DEFINE_POTRS(magma_dpotrs_batched, double, LISTED)
DEFINE_POTRS(magma_cpotrs_batched, Complex<float>, LISTED)
DEFINE_POTRS(magma_zpotrs_batched, Complex<double>, LISTED)

#define DEFINE_POSV(name, T, FORM)                                                                 \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, FORM(dA),        \
                              FORM(dB), ARRAY(dinfo), FORM##_END) {                                \
    return posv_batched<T>(#name, uplo, n, nrhs, FORM##_ARG(dA), FORM##_ARG(dB), ARRAY_ARG(dinfo), \
                           batchCount, queue);                                                     \
  }
DEFINE_POSV(magma_sposv_batched_strided, float, STRIDED)
DEFINE_POSV(magma_dposv_batched_strided, double, STRIDED)
DEFINE_POSV(magma_cposv_batched_strided, Complex<float>, STRIDED)
DEFINE_POSV(magma_zposv_batched_strided, Complex<double>, STRIDED)
DEFINE_POSV(magma_sposv_batched, float, LISTED)
DEFINE_POSV(magma_dposv_batched, double, LISTED)
DEFINE_POSV(magma_cposv_batched, Complex<float>, LISTED)
DEFINE_POSV(magma_zposv_batched, Complex<double>, LISTED)

}  // namespace tephra
