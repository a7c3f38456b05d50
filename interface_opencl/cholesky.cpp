// Hermitian positive definite systems.
#include "magma/cholesky/cholesky.hpp"

#include "control/tuning/factorization.hpp"
#include "interface_opencl/guarded.hpp"
#include "interface_opencl/parameters.hpp"

namespace tephra {
namespace {

template <Scalar T>
Index factor(Queue& q, Uplo uplo, Matrix<T> A) {
  if (A.empty()) return 0;
  return with_device_info(q, [&](DeviceInfo info) { potrf<T>(q, uplo, A, info); });
}

template <Scalar T>
magma_int_t potrf_gpu(const char* name, magma_uplo_t uplo, Index n, const ViewArg& dA,
                      magma_queue_t queue, magma_int_t* info) {
  return guarded(name, queue, info, [&](Args& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    args.size("n", n);
    return factor(q, part, args.matrix<T>("dA", dA, n, n));
  });
}

/// potrs when A's elements are const, and posv when they are not.
template <class Element>
magma_int_t solve_gpu(const char* name, magma_uplo_t uplo, Index n, Index nrhs, const ViewArg& dA,
                      const ViewArg& dB, magma_queue_t queue, magma_int_t* info) {
  using T = std::remove_const_t<Element>;
  return guarded(name, queue, info, [&](Args& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    args.size("n", n);
    args.size("nrhs", nrhs);
    const auto A = args.matrix<Element>("dA", dA, n, n);
    const auto B = args.matrix<T>("dB", dB, n, nrhs);
    if constexpr (!std::is_const_v<Element>) {
      if (const Index failed_minor = factor(q, part, A)) return failed_minor;
    }
    potrs<T>(q, {A, part}, B);
    return Index{0};
  });
}

}  // namespace

#define DEFINE_POTRF(name, T)                                                                   \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, PLAIN(dA), magma_queue_t queue, \
                              magma_int_t* info) {                                              \
    return potrf_gpu<T>(#name, uplo, n, PLAIN_ARG(dA), queue, info);                            \
  }
DEFINE_POTRF(magma_spotrf_gpu, float)
DEFINE_POTRF(magma_dpotrf_gpu, double)
DEFINE_POTRF(magma_cpotrf_gpu, Complex<float>)
DEFINE_POTRF(magma_zpotrf_gpu, Complex<double>)

#define DEFINE_SOLVE(name, Element)                                                             \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, PLAIN(dA),    \
                              PLAIN(dB), magma_queue_t queue, magma_int_t* info) {              \
    return solve_gpu<Element>(#name, uplo, n, nrhs, PLAIN_ARG(dA), PLAIN_ARG(dB), queue, info); \
  }
DEFINE_SOLVE(magma_spotrs_gpu, const float)
DEFINE_SOLVE(magma_dpotrs_gpu, const double)
DEFINE_SOLVE(magma_cpotrs_gpu, const Complex<float>)
DEFINE_SOLVE(magma_zpotrs_gpu, const Complex<double>)
DEFINE_SOLVE(magma_sposv_gpu, float)
DEFINE_SOLVE(magma_dposv_gpu, double)
DEFINE_SOLVE(magma_cposv_gpu, Complex<float>)
DEFINE_SOLVE(magma_zposv_gpu, Complex<double>)

#define DEFINE_POTRF_NB(name) \
  extern "C" magma_int_t name(magma_int_t /*n*/) { return potrf_distribution_block; }
DEFINE_POTRF_NB(magma_get_spotrf_nb)
DEFINE_POTRF_NB(magma_get_dpotrf_nb)
DEFINE_POTRF_NB(magma_get_cpotrf_nb)
DEFINE_POTRF_NB(magma_get_zpotrf_nb)

}  // namespace tephra
