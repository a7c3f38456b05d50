// Hermitian positive definite systems, and inverses of triangles.
#include "magma/cholesky/cholesky.hpp"

#include "control/tuning/factorization.hpp"
#include "interface_opencl/triangle_args.hpp"
#include "magma/cholesky/host.hpp"
#include "magma/triangular/inverse.hpp"

namespace tephra {
namespace {

// The type of the matrices chooses between these and the routines on the device.
using host::posv, host::potrf, host::potri, host::trtri;

enum class InPlace { potrf, potri, lauum };

template <Scalar T, InPlace routine, class Arg, class Queues>
magma_int_t in_place(const char* name, magma_uplo_t uplo, Index n, const Arg& matrix, Queues queues,
                     magma_int_t* info) {
  return guarded(name, queues, info, [&](Args& args, Queue& q) {
    const auto stored = triangle_args<T>(args, uplo, n, matrix);
    return args.rehearsed([&] {
      const auto [part, A] = stored;
      if constexpr (routine == InPlace::potrf) {
        return potrf<T>(q, part, A);
      } else if constexpr (routine == InPlace::potri) {
        return potri<T>(q, part, A);
      } else if constexpr (is_on_host<Arg>) {
        return host::lauum<T>(q, part, A);
      } else {
        lauum<T>(q, {A, part});
        return Index{0};
      }
    });
  });
}

template <Scalar T, class Arg>
magma_int_t invert(const char* name, magma_uplo_t uplo, magma_diag_t diag, Index n,
                   const Arg& matrix, TwoQueues queues, magma_int_t* info) {
  return guarded(name, queues, info, [&](Args& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    const Diag diagonal = args.diag(diag);
    args.size("n", n);
    const auto A = args.matrix<T>("dA", matrix, n, n);
    return args.rehearsed([&] { return trtri<T>(q, part, diagonal, A); });
  });
}

/// potrs when A's elements are const, and posv when they are not.
template <class Element, class Arg, class Queues>
magma_int_t solve(const char* name, magma_uplo_t uplo, Index n, Index nrhs, const Arg& matrix,
                  const Arg& sides, Queues queues, magma_int_t* info) {
  using T = std::remove_const_t<Element>;
  return guarded(name, queues, info, [&](Args& args, Queue& q) {
    const auto stored = system_args<Element>(args, uplo, n, nrhs, matrix);
    const auto B = args.matrix<T>("dB", sides, n, nrhs);
    return args.rehearsed([&] {
      const auto [part, A] = stored;
      if constexpr (!std::is_const_v<Element>) {
        return posv<T>(q, part, A, B);
      } else if constexpr (is_on_host<Arg>) {
        return host::potrs<T>(q, part, A, B);
      } else {
        potrs<T>(q, {A, part}, B);
        return Index{0};
      }
    });
  });
}

}  // namespace

#define DEFINE_IN_PLACE(name, T, routine, WHERE, Queues)                                    \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, WHERE(T, A), Queues queues, \
                              magma_int_t* info) {                                          \
    return in_place<T, InPlace::routine>(#name, uplo, n, WHERE##_ARG(A), queues, info);     \
  }
DEFINE_IN_PLACE(magma_spotrf_gpu, float, potrf, DEVICE, OneQueue)
DEFINE_IN_PLACE(magma_dpotrf_gpu, double, potrf, DEVICE, OneQueue)
DEFINE_IN_PLACE(magma_cpotrf_gpu, Complex<float>, potrf, DEVICE, OneQueue)
DEFINE_IN_PLACE(magma_zpotrf_gpu, Complex<double>, potrf, DEVICE, OneQueue)
DEFINE_IN_PLACE(magma_spotrf2_gpu, float, potrf, DEVICE, TwoQueues)
DEFINE_IN_PLACE(magma_dpotrf2_gpu, double, potrf, DEVICE, TwoQueues)
DEFINE_IN_PLACE(magma_cpotrf2_gpu, Complex<float>, potrf, DEVICE, TwoQueues)
DEFINE_IN_PLACE(magma_zpotrf2_gpu, Complex<double>, potrf, DEVICE, TwoQueues)
DEFINE_IN_PLACE(magma_spotrf, float, potrf, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_dpotrf, double, potrf, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_cpotrf, Complex<float>, potrf, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_zpotrf, Complex<double>, potrf, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_spotri_gpu, float, potri, DEVICE, TwoQueues)
DEFINE_IN_PLACE(magma_dpotri_gpu, double, potri, DEVICE, TwoQueues)
DEFINE_IN_PLACE(magma_cpotri_gpu, Complex<float>, potri, DEVICE, TwoQueues)
DEFINE_IN_PLACE(magma_zpotri_gpu, Complex<double>, potri, DEVICE, TwoQueues)
DEFINE_IN_PLACE(magma_spotri, float, potri, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_dpotri, double, potri, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_cpotri, Complex<float>, potri, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_zpotri, Complex<double>, potri, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_slauum_gpu, float, lauum, DEVICE, OneQueue)
DEFINE_IN_PLACE(magma_dlauum_gpu, double, lauum, DEVICE, OneQueue)
DEFINE_IN_PLACE(magma_clauum_gpu, Complex<float>, lauum, DEVICE, OneQueue)
DEFINE_IN_PLACE(magma_zlauum_gpu, Complex<double>, lauum, DEVICE, OneQueue)
DEFINE_IN_PLACE(magma_slauum, float, lauum, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_dlauum, double, lauum, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_clauum, Complex<float>, lauum, HOST, TwoQueues)
DEFINE_IN_PLACE(magma_zlauum, Complex<double>, lauum, HOST, TwoQueues)

#define DEFINE_TRTRI(name, T, WHERE)                                                            \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, WHERE(T, A), \
                              TwoQueues queues, magma_int_t* info) {                            \
    return invert<T>(#name, uplo, diag, n, WHERE##_ARG(A), queues, info);                       \
  }
DEFINE_TRTRI(magma_strtri_gpu, float, DEVICE)
DEFINE_TRTRI(magma_dtrtri_gpu, double, DEVICE)
DEFINE_TRTRI(magma_ctrtri_gpu, Complex<float>, DEVICE)
DEFINE_TRTRI(magma_ztrtri_gpu, Complex<double>, DEVICE)
DEFINE_TRTRI(magma_strtri, float, HOST)
DEFINE_TRTRI(magma_dtrtri, double, HOST)
DEFINE_TRTRI(magma_ctrtri, Complex<float>, HOST)
DEFINE_TRTRI(magma_ztrtri, Complex<double>, HOST)

#define DEFINE_SOLVE(name, Element, WHERE, Queues)                                             \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,              \
                              WHERE(Element, A), WHERE(std::remove_const_t<Element>, B),       \
                              Queues queues, magma_int_t* info) {                              \
    return solve<Element>(#name, uplo, n, nrhs, WHERE##_ARG(A), WHERE##_ARG(B), queues, info); \
  }
DEFINE_SOLVE(magma_spotrs_gpu, const float, DEVICE, OneQueue)
DEFINE_SOLVE(magma_dpotrs_gpu, const double, DEVICE, OneQueue)
DEFINE_SOLVE(magma_cpotrs_gpu, const Complex<float>, DEVICE, OneQueue)
DEFINE_SOLVE(magma_zpotrs_gpu, const Complex<double>, DEVICE, OneQueue)
DEFINE_SOLVE(magma_spotrs, const float, HOST, OneQueue)
DEFINE_SOLVE(magma_dpotrs, const double, HOST, OneQueue)
DEFINE_SOLVE(magma_cpotrs, const Complex<float>, HOST, OneQueue)
DEFINE_SOLVE(magma_zpotrs, const Complex<double>, HOST, OneQueue)
DEFINE_SOLVE(magma_sposv_gpu, float, DEVICE, OneQueue)
DEFINE_SOLVE(magma_dposv_gpu, double, DEVICE, OneQueue)
DEFINE_SOLVE(magma_cposv_gpu, Complex<float>, DEVICE, OneQueue)
DEFINE_SOLVE(magma_zposv_gpu, Complex<double>, DEVICE, OneQueue)
DEFINE_SOLVE(magma_sposv, float, HOST, TwoQueues)
DEFINE_SOLVE(magma_dposv, double, HOST, TwoQueues)
DEFINE_SOLVE(magma_cposv, Complex<float>, HOST, TwoQueues)
DEFINE_SOLVE(magma_zposv, Complex<double>, HOST, TwoQueues)

DEFINE_BLOCK_SIZE(magma_get_spotrf_nb, potrf_distribution_block)
DEFINE_BLOCK_SIZE(magma_get_dpotrf_nb, potrf_distribution_block)
DEFINE_BLOCK_SIZE(magma_get_cpotrf_nb, potrf_distribution_block)
DEFINE_BLOCK_SIZE(magma_get_zpotrf_nb, potrf_distribution_block)

}  // namespace tephra
