// Norms, and the Householder reflector that is built on one.
#include "interface_opencl/auxiliary_args.hpp"
#include "magma/auxiliary/elementwise.hpp"
#include "magma/auxiliary/norms.hpp"

namespace tephra {
namespace {

Norm checked_norm(Args::Name name, magma_norm_t norm) {
  if (norm == MagmaOneNorm) return Norm::one;
  if (norm == MagmaInfNorm) return Norm::infinity;
  if (norm == MagmaMaxNorm) return Norm::max;
  if (norm == MagmaFrobeniusNorm) return Norm::frobenius;
  Args::refuse(name.position, name.text,
               text("is ", int{norm},
                    "; it must be MagmaOneNorm, MagmaInfNorm, MagmaMaxNorm or MagmaFrobeniusNorm"));
}

/// Returns what `body(Norm, Args&, Queue&)` does, or the code of an error.
template <Scalar T, class Body>
Real<T> guarded_norm(const char* name, magma_norm_t norm, magma_queue_t queue, Body body) {
  Real<T> result = 0;
  const magma_int_t code = guarded(name, queue, [&](Args& args, Queue& q) {
    result = body(checked_norm(args.next("norm"), norm), args, q);
  });
  return code == MAGMA_SUCCESS ? result : static_cast<Real<T>>(code);
}

template <Scalar T>
Real<T> general_norm(const char* name, magma_norm_t norm, Index m, Index n, const ViewArg& dA,
                     magma_queue_t queue) {
  return guarded_norm<T>(name, norm, queue, [&](Norm which, Args& args, Queue& q) {
    args.size("m", m);
    args.size("n", n);
    return lange<T>(q, which, args.matrix<const T>("dA", dA, m, n));
  });
}

template <Scalar T>
Real<T> mirrored_norm(const char* name, Symmetry symmetry, magma_norm_t norm, magma_uplo_t uplo,
                      Index n, const ViewArg& dA, magma_queue_t queue) {
  return guarded_norm<T>(name, norm, queue, [&](Norm which, Args& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    args.size("n", n);
    return lanhe<T>(q, which, {args.matrix<const T>("dA", dA, n, n), part, symmetry});
  });
}

template <Scalar T>
void reflector(const char* name, Index n, BufferArg dalpha, const ViewArg& dx, BufferArg dtau,
               magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("n", n);
    const auto alpha = args.array<T>("dalpha", dalpha, std::min<Index>(1, n));
    const auto x = args.vector<T>("dx", dx, std::max<Index>(0, n - 1));
    const auto tau = args.array<T>("dtau", dtau, 1);
    if (n == 0) return laset<T>(q, {}, 0, 0, as_column(tau));
    larfg<T>(q, alpha, x, tau);
  });
}

}  // namespace

#define DEFINE_LANGE(name, T)                                                               \
  extern "C" Real<T> name(magma_norm_t norm, magma_int_t m, magma_int_t n, PLAIN(dA),       \
                          cl_mem /*dwork*/, size_t /*dwork_offset*/, magma_queue_t queue) { \
    return general_norm<T>(#name, norm, m, n, PLAIN_ARG(dA), queue);                        \
  }
DEFINE_LANGE(magmablas_slange, float)
DEFINE_LANGE(magmablas_dlange, double)
DEFINE_LANGE(magmablas_clange, Complex<float>)
DEFINE_LANGE(magmablas_zlange, Complex<double>)

#define DEFINE_LANHE(name, T, symmetry)                                                      \
  extern "C" Real<T> name(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, PLAIN(dA),    \
                          cl_mem /*dwork*/, size_t /*dwork_offset*/, magma_queue_t queue) {  \
    return mirrored_norm<T>(#name, Symmetry::symmetry, norm, uplo, n, PLAIN_ARG(dA), queue); \
  }
DEFINE_LANHE(magmablas_slansy, float, symmetric)
DEFINE_LANHE(magmablas_dlansy, double, symmetric)
DEFINE_LANHE(magmablas_clansy, Complex<float>, symmetric)
DEFINE_LANHE(magmablas_zlansy, Complex<double>, symmetric)
DEFINE_LANHE(magmablas_clanhe, Complex<float>, hermitian)
DEFINE_LANHE(magmablas_zlanhe, Complex<double>, hermitian)

#define DEFINE_LARFG(name, T)                                                         \
  extern "C" void name(magma_int_t n, ARRAY(dalpha), PLAIN(dx), ARRAY(dtau),          \
                       magma_queue_t queue) {                                         \
    reflector<T>(#name, n, ARRAY_ARG(dalpha), PLAIN_ARG(dx), ARRAY_ARG(dtau), queue); \
  }
DEFINE_LARFG(magmablas_slarfg, float)
DEFINE_LARFG(magmablas_dlarfg, double)
DEFINE_LARFG(magmablas_clarfg, Complex<float>)
DEFINE_LARFG(magmablas_zlarfg, Complex<double>)

}  // namespace tephra
