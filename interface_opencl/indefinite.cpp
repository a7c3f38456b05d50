// Hermitian and symmetric systems that need not be definite.
#include "control/tuning/indefinite.hpp"
#include "interface_opencl/triangle_args.hpp"
#include "magma/indefinite/host.hpp"

namespace tephra {
namespace {

template <Scalar T, class Arg>
magma_int_t factor(const char* name, Symmetry symmetry, magma_uplo_t uplo, Index n,
                   const Arg& matrix, magma_int_t* ipiv, magma_queue_t queue, magma_int_t* info) {
  return guarded(name, queue, info, [&](Args& args, Queue& q) {
    const auto [part, A] = triangle_args<T>(args, uplo, n, matrix);
    const auto pivots = args.host_vector<magma_int_t>("ipiv", ipiv, n);
    if constexpr (is_on_host<Arg>) {
      return host::hetrf<T>(q, part, symmetry, A, pivots);
    } else {
      const Mirrored<T> whole{A, part, symmetry};
      return args.rehearsed([&] { return hetrf<T>(q, whole, pivots); });
    }
  });
}

template <Scalar T>
magma_int_t solve(const char* name, Symmetry symmetry, magma_uplo_t uplo, Index n, Index nrhs,
                  const ViewArg& dA, const magma_int_t* ipiv, const ViewArg& dB,
                  magma_queue_t queue, magma_int_t* info) {
  return guarded(name, queue, info, [&](Args& args, Queue& q) {
    const auto [part, A] = system_args<const T>(args, uplo, n, nrhs, dA);
    const auto pivots = args.host_vector<const magma_int_t>("ipiv", ipiv, n);
    if (!are_hetrf_pivots(part, pivots))
      Args::refuse(args.position(), "ipiv",
                   "does not hold the pivots of a factorization of this triangle");
    const Mirrored<const T> whole{A, part, symmetry};
    const auto B = args.matrix<T>("dB", dB, n, nrhs);
    for (const magma_int_t pivot : pivots) args.note(pivot < 0);  // pairs move the ends of blocks
    args.rehearsed([&] { hetrs<T>(q, whole, pivots, B); });
    return Index{0};
  });
}

template <Scalar T, class Arg>
magma_int_t factor_and_solve(const char* name, Symmetry symmetry, magma_uplo_t uplo, Index n,
                             Index nrhs, const Arg& matrix, magma_int_t* ipiv, const Arg& sides,
                             magma_queue_t queue, magma_int_t* info) {
  return guarded(name, queue, info, [&](Args& args, Queue& q) {
    const auto [part, A] = system_args<T>(args, uplo, n, nrhs, matrix);
    const auto pivots = args.host_vector<magma_int_t>("ipiv", ipiv, n);
    const auto B = args.matrix<T>("dB", sides, n, nrhs);
    if constexpr (is_on_host<Arg>) {
      return host::hesv<T>(q, part, symmetry, A, pivots, B);
    } else {
      const Mirrored<T> whole{A, part, symmetry};
      return args.rehearsed([&] { return hesv<T>(q, whole, pivots, B); });
    }
  });
}

template <Scalar T, class Arg>
magma_int_t factor_unpivoted(const char* name, magma_uplo_t uplo, Index n, const Arg& matrix,
                             TwoQueues queues, magma_int_t* info) {
  return guarded(name, queues, info, [&](Args& args, Queue& q) {
    using host::hetrf_nopiv;  // or the device's, by A's type
    const auto stored = triangle_args<T>(args, uplo, n, matrix);
    return args.rehearsed([&] { return hetrf_nopiv<T>(q, stored.first, stored.second); });
  });
}

template <Scalar T>
magma_int_t solve_unpivoted(const char* name, magma_uplo_t uplo, Index n, Index nrhs,
                            const ViewArg& dA, const ViewArg& dB, magma_queue_t queue,
                            magma_int_t* info) {
  return guarded(name, queue, info, [&](Args& args, Queue& q) {
    const auto stored = system_args<const T>(args, uplo, n, nrhs, dA);
    const auto B = args.matrix<T>("dB", dB, n, nrhs);
    args.rehearsed([&] { hetrs_nopiv<T>(q, stored.first, stored.second, B); });
    return Index{0};
  });
}

}  // namespace

#define DEFINE_HETRF(name, T, symmetry, WHERE)                                                  \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, WHERE(T, A), magma_int_t* ipiv, \
                              magma_queue_t queue, magma_int_t* info) {                         \
    return factor<T>(#name, Symmetry::symmetry, uplo, n, WHERE##_ARG(A), ipiv, queue, info);    \
  }
DEFINE_HETRF(magma_ssytrf_gpu, float, hermitian, DEVICE)
DEFINE_HETRF(magma_dsytrf_gpu, double, hermitian, DEVICE)
DEFINE_HETRF(magma_chetrf_gpu, Complex<float>, hermitian, DEVICE)
DEFINE_HETRF(magma_zhetrf_gpu, Complex<double>, hermitian, DEVICE)
DEFINE_HETRF(magma_csytrf_gpu, Complex<float>, symmetric, DEVICE)
DEFINE_HETRF(magma_zsytrf_gpu, Complex<double>, symmetric, DEVICE)
DEFINE_HETRF(magma_ssytrf, float, hermitian, HOST)
DEFINE_HETRF(magma_dsytrf, double, hermitian, HOST)
DEFINE_HETRF(magma_chetrf, Complex<float>, hermitian, HOST)
DEFINE_HETRF(magma_zhetrf, Complex<double>, hermitian, HOST)
DEFINE_HETRF(magma_csytrf, Complex<float>, symmetric, HOST)
DEFINE_HETRF(magma_zsytrf, Complex<double>, symmetric, HOST)

#define DEFINE_HETRS(name, T, symmetry)                                                           \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, PLAIN(dA),      \
                              const magma_int_t* ipiv, PLAIN(dB), magma_queue_t queue,            \
                              magma_int_t* info) {                                                \
    return solve<T>(#name, Symmetry::symmetry, uplo, n, nrhs, PLAIN_ARG(dA), ipiv, PLAIN_ARG(dB), \
                    queue, info);                                                                 \
  }
DEFINE_HETRS(magma_ssytrs_gpu, float, hermitian)
DEFINE_HETRS(magma_dsytrs_gpu, double, hermitian)
DEFINE_HETRS(magma_chetrs_gpu, Complex<float>, hermitian)
DEFINE_HETRS(magma_zhetrs_gpu, Complex<double>, hermitian)
DEFINE_HETRS(magma_csytrs_gpu, Complex<float>, symmetric)
DEFINE_HETRS(magma_zsytrs_gpu, Complex<double>, symmetric)

#define DEFINE_HESV(name, T, symmetry, WHERE)                                                  \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, WHERE(T, A), \
                              magma_int_t* ipiv, WHERE(T, B), magma_queue_t queue,             \
                              magma_int_t* info) {                                             \
    return factor_and_solve<T>(#name, Symmetry::symmetry, uplo, n, nrhs, WHERE##_ARG(A), ipiv, \
                               WHERE##_ARG(B), queue, info);                                   \
  }
DEFINE_HESV(magma_ssysv_gpu, float, hermitian, DEVICE)
DEFINE_HESV(magma_dsysv_gpu, double, hermitian, DEVICE)
DEFINE_HESV(magma_chesv_gpu, Complex<float>, hermitian, DEVICE)
DEFINE_HESV(magma_zhesv_gpu, Complex<double>, hermitian, DEVICE)
DEFINE_HESV(magma_csysv_gpu, Complex<float>, symmetric, DEVICE)
DEFINE_HESV(magma_zsysv_gpu, Complex<double>, symmetric, DEVICE)
DEFINE_HESV(magma_ssysv, float, hermitian, HOST)
DEFINE_HESV(magma_dsysv, double, hermitian, HOST)
DEFINE_HESV(magma_chesv, Complex<float>, hermitian, HOST)
DEFINE_HESV(magma_zhesv, Complex<double>, hermitian, HOST)
DEFINE_HESV(magma_csysv, Complex<float>, symmetric, HOST)
DEFINE_HESV(magma_zsysv, Complex<double>, symmetric, HOST)

#define DEFINE_HETRF_NOPIV(name, T, WHERE)                                                     \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, WHERE(T, A), TwoQueues queues, \
                              magma_int_t* info) {                                             \
    return factor_unpivoted<T>(#name, uplo, n, WHERE##_ARG(A), queues, info);                  \
  }
DEFINE_HETRF_NOPIV(magma_ssytrf_nopiv_gpu, float, DEVICE)
DEFINE_HETRF_NOPIV(magma_dsytrf_nopiv_gpu, double, DEVICE)
DEFINE_HETRF_NOPIV(magma_chetrf_nopiv_gpu, Complex<float>, DEVICE)
DEFINE_HETRF_NOPIV(magma_zhetrf_nopiv_gpu, Complex<double>, DEVICE)
DEFINE_HETRF_NOPIV(magma_ssytrf_nopiv, float, HOST)
DEFINE_HETRF_NOPIV(magma_dsytrf_nopiv, double, HOST)
DEFINE_HETRF_NOPIV(magma_chetrf_nopiv, Complex<float>, HOST)
DEFINE_HETRF_NOPIV(magma_zhetrf_nopiv, Complex<double>, HOST)

#define DEFINE_HETRS_NOPIV(name, T)                                                             \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, PLAIN(dA),    \
                              PLAIN(dB), magma_queue_t queue, magma_int_t* info) {              \
    return solve_unpivoted<T>(#name, uplo, n, nrhs, PLAIN_ARG(dA), PLAIN_ARG(dB), queue, info); \
  }
DEFINE_HETRS_NOPIV(magma_ssytrs_nopiv_gpu, float)
DEFINE_HETRS_NOPIV(magma_dsytrs_nopiv_gpu, double)
DEFINE_HETRS_NOPIV(magma_chetrs_nopiv_gpu, Complex<float>)
DEFINE_HETRS_NOPIV(magma_zhetrs_nopiv_gpu, Complex<double>)

DEFINE_BLOCK_SIZE(magma_get_ssytrf_nb, hetrf_nominal_block)
DEFINE_BLOCK_SIZE(magma_get_dsytrf_nb, hetrf_nominal_block)
DEFINE_BLOCK_SIZE(magma_get_chetrf_nb, hetrf_nominal_block)
DEFINE_BLOCK_SIZE(magma_get_zhetrf_nb, hetrf_nominal_block)
DEFINE_BLOCK_SIZE(magma_get_ssytrf_nopiv_nb, hetrf_nopiv_nominal_block)
DEFINE_BLOCK_SIZE(magma_get_dsytrf_nopiv_nb, hetrf_nopiv_nominal_block)
DEFINE_BLOCK_SIZE(magma_get_chetrf_nopiv_nb, hetrf_nopiv_nominal_block)
DEFINE_BLOCK_SIZE(magma_get_zhetrf_nopiv_nb, hetrf_nopiv_nominal_block)

}  // namespace tephra
