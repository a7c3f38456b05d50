// General systems. Operand is a ViewArg or a HostArg, and Queues is one queue or two.
#include "control/tuning/lu.hpp"

#include "interface_opencl/guarded.hpp"
#include "interface_opencl/parameters.hpp"
#include "magma/lu/host.hpp"

namespace tephra {
namespace {

/// Absent in the forms without pivoting.
using PivotArg = std::optional<const magma_int_t*>;

std::span<magma_int_t> pivots_to_find(Args& args, PivotArg ipiv, Index count) {
  return ipiv ? args.host_vector<magma_int_t>("ipiv", *ipiv, count) : std::span<magma_int_t>{};
}

template <Scalar T, class Operand, class Queues>
magma_int_t getrf(const char* name, Index m, Index n, const Operand& dA, PivotArg ipiv,
                  Queues queues, magma_int_t* info) {
  return guarded(name, queues, info, [&](Args& args, Queue& q) {
    args.size("m", m);
    args.size("n", n);
    const auto A = args.matrix<T>("dA", dA, m, n);
    const auto pivots = pivots_to_find(args, ipiv, std::min(m, n));
    return args.rehearsed([&] { return host::getrf<T>(q, A, pivots); });
  });
}

template <Scalar T, class Operand, class Queues>
magma_int_t getrs(const char* name, magma_trans_t trans, Index n, Index nrhs, const Operand& dA,
                  PivotArg ipiv, const Operand& dB, Queues queues, magma_int_t* info) {
  return guarded(name, queues, info, [&](Args& args, Queue& q) {
    const Op op = args.op("trans", trans);
    args.size("n", n);
    args.size("nrhs", nrhs);
    const auto LU = args.matrix<const T>("dA", dA, n, n);
    const auto pivots = ipiv ? args.host_pivots(*ipiv, n) : std::span<const magma_int_t>{};
    const auto B = args.matrix<T>("dB", dB, n, nrhs);
    return args.rehearsed([&] { return host::getrs<T>(q, op, LU, pivots, B); });
  });
}

template <Scalar T, class Operand, class Queues>
magma_int_t gesv(const char* name, Index n, Index nrhs, const Operand& dA, PivotArg ipiv,
                 const Operand& dB, Queues queues, magma_int_t* info) {
  return guarded(name, queues, info, [&](Args& args, Queue& q) {
    args.size("n", n);
    args.size("nrhs", nrhs);
    const auto A = args.matrix<T>("dA", dA, n, n);
    const auto pivots = pivots_to_find(args, ipiv, n);
    const auto B = args.matrix<T>("dB", dB, n, nrhs);
    return args.rehearsed([&] { return host::gesv<T>(q, A, pivots, B); });
  });
}

template <Scalar T>
magma_int_t getri_gpu(const char* name, Index n, const ViewArg& dA, const magma_int_t* ipiv,
                      BufferArg dwork, Index lwork, const magma_queue_t* queues,
                      magma_int_t* info) {
  return guarded(name, queues, info, [&](Args& args, Queue& q) {
    args.size("n", n);
    const auto LU = args.matrix<T>("dA", dA, n, n);
    const auto pivots = args.host_pivots(ipiv, n);
    args.array<T>("dwork", dwork, n);
    args.size("lwork", lwork, n);
    return args.rehearsed([&] { return host::getri<T>(q, LU, pivots); });
  });
}

template <Scalar T>
magma_int_t getri(const char* name, Index n, HostArg A, const magma_int_t* ipiv, void* work,
                  Index lwork, const magma_queue_t* queues, magma_int_t* info) {
  return guarded(name, queues, info, [&](Args& args, Queue& q) {
    args.expect_query(lwork == -1);
    args.size("n", n);
    const auto LU = args.host_matrix<T>("A", A, n, n);
    const auto pivots = args.host_pivots(ipiv, n);
    args.work<T>("work", work, lwork, n);
    return args.is_query() ? 0 : host::getri<T>(q, LU, pivots);
  });
}

}  // namespace

// The parameters that tell the forms apart.
#define PIVOTED(Integer) Integer *ipiv,
#define PIVOTED_ARG ipiv
#define UNPIVOTED(Integer)
#define UNPIVOTED_ARG std::nullopt

#define DEFINE_GETRF(name, T, PLACE, PIVOTS, Queues)                                  \
  extern "C" magma_int_t name(magma_int_t m, magma_int_t n, PLACE(T, A),              \
                              PIVOTS(magma_int_t) Queues queues, magma_int_t* info) { \
    return getrf<T>(#name, m, n, PLACE##_ARG(A), PIVOTS##_ARG, queues, info);         \
  }
DEFINE_GETRF(magma_sgetrf_gpu, float, DEVICE, PIVOTED, OneQueue)
DEFINE_GETRF(magma_dgetrf_gpu, double, DEVICE, PIVOTED, OneQueue)
DEFINE_GETRF(magma_cgetrf_gpu, Complex<float>, DEVICE, PIVOTED, OneQueue)
DEFINE_GETRF(magma_zgetrf_gpu, Complex<double>, DEVICE, PIVOTED, OneQueue)
DEFINE_GETRF(magma_sgetrf2_gpu, float, DEVICE, PIVOTED, TwoQueues)
DEFINE_GETRF(magma_dgetrf2_gpu, double, DEVICE, PIVOTED, TwoQueues)
DEFINE_GETRF(magma_cgetrf2_gpu, Complex<float>, DEVICE, PIVOTED, TwoQueues)
DEFINE_GETRF(magma_zgetrf2_gpu, Complex<double>, DEVICE, PIVOTED, TwoQueues)
DEFINE_GETRF(magma_sgetrf, float, HOST, PIVOTED, TwoQueues)
DEFINE_GETRF(magma_dgetrf, double, HOST, PIVOTED, TwoQueues)
DEFINE_GETRF(magma_cgetrf, Complex<float>, HOST, PIVOTED, TwoQueues)
DEFINE_GETRF(magma_zgetrf, Complex<double>, HOST, PIVOTED, TwoQueues)
DEFINE_GETRF(magma_sgetrf_nopiv_gpu, float, DEVICE, UNPIVOTED, OneQueue)
DEFINE_GETRF(magma_dgetrf_nopiv_gpu, double, DEVICE, UNPIVOTED, OneQueue)
DEFINE_GETRF(magma_cgetrf_nopiv_gpu, Complex<float>, DEVICE, UNPIVOTED, OneQueue)
DEFINE_GETRF(magma_zgetrf_nopiv_gpu, Complex<double>, DEVICE, UNPIVOTED, OneQueue)
DEFINE_GETRF(magma_sgetrf_nopiv, float, HOST, UNPIVOTED, TwoQueues)
DEFINE_GETRF(magma_dgetrf_nopiv, double, HOST, UNPIVOTED, TwoQueues)
DEFINE_GETRF(magma_cgetrf_nopiv, Complex<float>, HOST, UNPIVOTED, TwoQueues)
DEFINE_GETRF(magma_zgetrf_nopiv, Complex<double>, HOST, UNPIVOTED, TwoQueues)

#define DEFINE_GETRS(name, T, PLACE, PIVOTS, Queues)                                             \
  extern "C" magma_int_t name(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,              \
                              PLACE(const T, A), PIVOTS(const magma_int_t) PLACE(T, B),          \
                              Queues queues, magma_int_t* info) {                                \
    return getrs<T>(#name, trans, n, nrhs, PLACE##_ARG(A), PIVOTS##_ARG, PLACE##_ARG(B), queues, \
                    info);                                                                       \
  }
DEFINE_GETRS(magma_sgetrs_gpu, float, DEVICE, PIVOTED, OneQueue)
DEFINE_GETRS(magma_dgetrs_gpu, double, DEVICE, PIVOTED, OneQueue)
DEFINE_GETRS(magma_cgetrs_gpu, Complex<float>, DEVICE, PIVOTED, OneQueue)
DEFINE_GETRS(magma_zgetrs_gpu, Complex<double>, DEVICE, PIVOTED, OneQueue)
DEFINE_GETRS(magma_sgetrs, float, HOST, PIVOTED, TwoQueues)
DEFINE_GETRS(magma_dgetrs, double, HOST, PIVOTED, TwoQueues)
DEFINE_GETRS(magma_cgetrs, Complex<float>, HOST, PIVOTED, TwoQueues)
DEFINE_GETRS(magma_zgetrs, Complex<double>, HOST, PIVOTED, TwoQueues)
DEFINE_GETRS(magma_sgetrs_nopiv_gpu, float, DEVICE, UNPIVOTED, OneQueue)
DEFINE_GETRS(magma_dgetrs_nopiv_gpu, double, DEVICE, UNPIVOTED, OneQueue)
DEFINE_GETRS(magma_cgetrs_nopiv_gpu, Complex<float>, DEVICE, UNPIVOTED, OneQueue)
DEFINE_GETRS(magma_zgetrs_nopiv_gpu, Complex<double>, DEVICE, UNPIVOTED, OneQueue)

#define DEFINE_GESV(name, T, PLACE, PIVOTS, Queues)                                                \
  extern "C" magma_int_t name(magma_int_t n, magma_int_t nrhs, PLACE(T, A),                        \
                              PIVOTS(magma_int_t) PLACE(T, B), Queues queues, magma_int_t* info) { \
    return gesv<T>(#name, n, nrhs, PLACE##_ARG(A), PIVOTS##_ARG, PLACE##_ARG(B), queues, info);    \
  }
DEFINE_GESV(magma_sgesv_gpu, float, DEVICE, PIVOTED, OneQueue)
DEFINE_GESV(magma_dgesv_gpu, double, DEVICE, PIVOTED, OneQueue)
DEFINE_GESV(magma_cgesv_gpu, Complex<float>, DEVICE, PIVOTED, OneQueue)
DEFINE_GESV(magma_zgesv_gpu, Complex<double>, DEVICE, PIVOTED, OneQueue)
DEFINE_GESV(magma_sgesv, float, HOST, PIVOTED, TwoQueues)
DEFINE_GESV(magma_dgesv, double, HOST, PIVOTED, TwoQueues)
DEFINE_GESV(magma_cgesv, Complex<float>, HOST, PIVOTED, TwoQueues)
DEFINE_GESV(magma_zgesv, Complex<double>, HOST, PIVOTED, TwoQueues)
DEFINE_GESV(magma_sgesv_nopiv_gpu, float, DEVICE, UNPIVOTED, OneQueue)
DEFINE_GESV(magma_dgesv_nopiv_gpu, double, DEVICE, UNPIVOTED, OneQueue)
DEFINE_GESV(magma_cgesv_nopiv_gpu, Complex<float>, DEVICE, UNPIVOTED, OneQueue)
DEFINE_GESV(magma_zgesv_nopiv_gpu, Complex<double>, DEVICE, UNPIVOTED, OneQueue)

#define DEFINE_GETRI_GPU(name, T)                                                              \
  extern "C" magma_int_t name(magma_int_t n, PLAIN(dA), const magma_int_t* ipiv, ARRAY(dwork), \
                              magma_int_t lwork, magma_queue_t* queues, magma_int_t* info) {   \
    return getri_gpu<T>(#name, n, PLAIN_ARG(dA), ipiv, ARRAY_ARG(dwork), lwork, queues, info); \
  }
DEFINE_GETRI_GPU(magma_sgetri_gpu, float)
DEFINE_GETRI_GPU(magma_dgetri_gpu, double)
DEFINE_GETRI_GPU(magma_cgetri_gpu, Complex<float>)
DEFINE_GETRI_GPU(magma_zgetri_gpu, Complex<double>)

#define DEFINE_GETRI(name, T)                                                                \
  extern "C" magma_int_t name(magma_int_t n, HOST(T, A), const magma_int_t* ipiv,            \
                              HostPointer<T> work, magma_int_t lwork, magma_queue_t* queues, \
                              magma_int_t* info) {                                           \
    return getri<T>(#name, n, HOST_ARG(A), ipiv, work, lwork, queues, info);                 \
  }
DEFINE_GETRI(magma_sgetri, float)
DEFINE_GETRI(magma_dgetri, double)
DEFINE_GETRI(magma_cgetri, Complex<float>)
DEFINE_GETRI(magma_zgetri, Complex<double>)

DEFINE_BLOCK_SIZE(magma_get_sgetrf_nb, getrf_distribution_block)
DEFINE_BLOCK_SIZE(magma_get_dgetrf_nb, getrf_distribution_block)
DEFINE_BLOCK_SIZE(magma_get_cgetrf_nb, getrf_distribution_block)
DEFINE_BLOCK_SIZE(magma_get_zgetrf_nb, getrf_distribution_block)
DEFINE_BLOCK_SIZE(magma_get_sgetri_nb, getri_block)
DEFINE_BLOCK_SIZE(magma_get_dgetri_nb, getri_block)
DEFINE_BLOCK_SIZE(magma_get_cgetri_nb, getri_block)
DEFINE_BLOCK_SIZE(magma_get_zgetri_nb, getri_block)

}  // namespace tephra
