// Level-3 BLAS on symmetric, Hermitian and triangular matrices.
#include "magma/blas/level3.hpp"

#include "interface_opencl/guarded.hpp"
#include "interface_opencl/parameters.hpp"

namespace tephra {
namespace {

template <Scalar T>
void hemm(const char* name, Symmetry symmetry, magma_side_t side, magma_uplo_t uplo, Index m,
          Index n, Api<T> alpha, const ViewArg& dA, const ViewArg& dB, Api<T> beta,
          const ViewArg& dC, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    const Side where = args.side(side);
    const Uplo part = args.uplo(uplo);
    args.size("m", m);
    args.size("n", n);
    const Index order = where == Side::left ? m : n;
    const T a = args.scalar(alpha);
    const auto A = args.matrix<const T>("dA", dA, order, order);
    const auto B = args.matrix<const T>("dB", dB, m, n);
    const T b = args.scalar(beta);
    blas::hemm<T>(q, where, a, {A, part, symmetry}, B, b, args.matrix<T>("dC", dC, m, n));
  });
}

template <Scalar T, Symmetry symmetry>
void herk(const char* name, magma_uplo_t uplo, magma_trans_t trans, Index n, Index k,
          Weight<T, symmetry> alpha, const ViewArg& dA, Weight<T, symmetry> beta, const ViewArg& dC,
          Index count, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.expect_batch(count);
    const Uplo part = args.uplo(uplo);
    const Op op = args.mirror_op<T>(trans, symmetry);
    args.size("n", n);
    args.size("k", k);
    const T a = args.scalar(alpha);
    const auto A = args.matrix<const T>("dA", dA, n, k, op);
    const T b = args.scalar(beta);
    const auto C = args.matrix<T>("dC", dC, n, n);
    args.size("batchCount", count);
    blas::herk<T>(q, a, A, b, {C, part, symmetry});
  });
}

template <Scalar T, Symmetry symmetry>
void her2k(const char* name, magma_uplo_t uplo, magma_trans_t trans, Index n, Index k, Api<T> alpha,
           const ViewArg& dA, const ViewArg& dB, Weight<T, symmetry> beta, const ViewArg& dC,
           magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    const Op op = args.mirror_op<T>(trans, symmetry);
    args.size("n", n);
    args.size("k", k);
    const T a = args.scalar(alpha);
    const auto A = args.matrix<const T>("dA", dA, n, k, op);
    const auto B = args.matrix<const T>("dB", dB, n, k, op);
    const T b = args.scalar(beta);
    blas::her2k<T>(q, a, A, B, b, {args.matrix<T>("dC", dC, n, n), part, symmetry});
  });
}

/// `routine` is blas::trmm or blas::trsm.
template <Scalar T, class Routine>
void triangular(const char* name, Routine routine, magma_side_t side, magma_uplo_t uplo,
                magma_trans_t trans, magma_diag_t diag, Index m, Index n, Api<T> alpha,
                const ViewArg& dA, const ViewArg& dB, Index count, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.expect_batch(count);
    const Side where = args.side(side);
    const Uplo part = args.uplo(uplo);
    const Op op = args.op("trans", trans);
    const Diag diagonal = args.diag(diag);
    args.size("m", m);
    args.size("n", n);
    const Index order = where == Side::left ? m : n;
    const T a = args.scalar(alpha);
    const Triangular<const T> A{args.matrix<const T>("dA", dA, order, order), part, diagonal};
    const auto B = args.matrix<T>("dB", dB, m, n);
    args.size("batchCount", count);
    routine(q, where, a, apply(op, A), B);
  });
}

}  // namespace

#define DEFINE_HEMM(name, T, symmetry)                                                        \
  extern "C" void name(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,    \
                       Api<T> alpha, PLAIN(dA), PLAIN(dB), Api<T> beta, PLAIN(dC),            \
                       magma_queue_t queue) {                                                 \
    hemm<T>(#name, Symmetry::symmetry, side, uplo, m, n, alpha, PLAIN_ARG(dA), PLAIN_ARG(dB), \
            beta, PLAIN_ARG(dC), queue);                                                      \
  }
DEFINE_HEMM(magma_ssymm, float, symmetric)
DEFINE_HEMM(magma_dsymm, double, symmetric)
DEFINE_HEMM(magma_csymm, Complex<float>, symmetric)
DEFINE_HEMM(magma_zsymm, Complex<double>, symmetric)
DEFINE_HEMM(magma_chemm, Complex<float>, hermitian)
DEFINE_HEMM(magma_zhemm, Complex<double>, hermitian)

#define DEFINE_HERK(name, T, symmetry, FORM)                                                 \
  extern "C" void name(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, \
                       Weight<T, Symmetry::symmetry> alpha, FORM(dA),                        \
                       Weight<T, Symmetry::symmetry> beta, FORM(dC), FORM##_END) {           \
    herk<T, Symmetry::symmetry>(#name, uplo, trans, n, k, alpha, FORM##_ARG(dA), beta,       \
                                FORM##_ARG(dC), FORM##_COUNT, queue);                        \
  }
DEFINE_HERK(magma_ssyrk, float, symmetric, PLAIN)
DEFINE_HERK(magma_dsyrk, double, symmetric, PLAIN)
DEFINE_HERK(magma_csyrk, Complex<float>, symmetric, PLAIN)
DEFINE_HERK(magma_zsyrk, Complex<double>, symmetric, PLAIN)
DEFINE_HERK(magma_ssyrk_batched_strided, float, symmetric, STRIDED)
DEFINE_HERK(magma_dsyrk_batched_strided, double, symmetric, STRIDED)
DEFINE_HERK(magma_csyrk_batched_strided, Complex<float>, symmetric, STRIDED)
DEFINE_HERK(magma_zsyrk_batched_strided, Complex<double>, symmetric, STRIDED)
DEFINE_HERK(magma_ssyrk_batched, float, symmetric, LISTED)
DEFINE_HERK(magma_dsyrk_batched, double, symmetric, LISTED)
DEFINE_HERK(magma_csyrk_batched, Complex<float>, symmetric, LISTED)
DEFINE_HERK(magma_zsyrk_batched, Complex<double>, symmetric, LISTED)
DEFINE_HERK(magma_cherk, Complex<float>, hermitian, PLAIN)
DEFINE_HERK(magma_zherk, Complex<double>, hermitian, PLAIN)
DEFINE_HERK(magma_cherk_batched_strided, Complex<float>, hermitian, STRIDED)
DEFINE_HERK(magma_zherk_batched_strided, Complex<double>, hermitian, STRIDED)
DEFINE_HERK(magma_cherk_batched, Complex<float>, hermitian, LISTED)
DEFINE_HERK(magma_zherk_batched, Complex<double>, hermitian, LISTED)

#define DEFINE_HER2K(name, T, symmetry)                                                         \
  extern "C" void name(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,    \
                       Api<T> alpha, PLAIN(dA), PLAIN(dB), Weight<T, Symmetry::symmetry> beta,  \
                       PLAIN(dC), magma_queue_t queue) {                                        \
    her2k<T, Symmetry::symmetry>(#name, uplo, trans, n, k, alpha, PLAIN_ARG(dA), PLAIN_ARG(dB), \
                                 beta, PLAIN_ARG(dC), queue);                                   \
  }
DEFINE_HER2K(magma_ssyr2k, float, symmetric)
DEFINE_HER2K(magma_dsyr2k, double, symmetric)
DEFINE_HER2K(magma_csyr2k, Complex<float>, symmetric)
DEFINE_HER2K(magma_zsyr2k, Complex<double>, symmetric)
DEFINE_HER2K(magma_cher2k, Complex<float>, hermitian)
DEFINE_HER2K(magma_zher2k, Complex<double>, hermitian)

#define DEFINE_TRIANGULAR(name, T, routine, FORM)                                                \
  extern "C" void name(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,                \
                       magma_diag_t diag, magma_int_t m, magma_int_t n, Api<T> alpha, FORM(dA),  \
                       FORM(dB), FORM##_END) {                                                   \
    triangular<T>(#name, blas::routine<T>, side, uplo, trans, diag, m, n, alpha, FORM##_ARG(dA), \
                  FORM##_ARG(dB), FORM##_COUNT, queue);                                          \
  }
DEFINE_TRIANGULAR(magma_strmm, float, trmm, PLAIN)
DEFINE_TRIANGULAR(magma_dtrmm, double, trmm, PLAIN)
DEFINE_TRIANGULAR(magma_ctrmm, Complex<float>, trmm, PLAIN)
DEFINE_TRIANGULAR(magma_ztrmm, Complex<double>, trmm, PLAIN)
DEFINE_TRIANGULAR(magma_strsm, float, trsm, PLAIN)
DEFINE_TRIANGULAR(magma_dtrsm, double, trsm, PLAIN)
DEFINE_TRIANGULAR(magma_ctrsm, Complex<float>, trsm, PLAIN)
DEFINE_TRIANGULAR(magma_ztrsm, Complex<double>, trsm, PLAIN)
DEFINE_TRIANGULAR(magma_strsm_batched_strided, float, trsm, STRIDED)
DEFINE_TRIANGULAR(magma_dtrsm_batched_strided, double, trsm, STRIDED)
DEFINE_TRIANGULAR(magma_ctrsm_batched_strided, Complex<float>, trsm, STRIDED)
DEFINE_TRIANGULAR(magma_ztrsm_batched_strided, Complex<double>, trsm, STRIDED)
DEFINE_TRIANGULAR(magma_strsm_batched, float, trsm, LISTED)
DEFINE_TRIANGULAR(magma_dtrsm_batched, double, trsm, LISTED)
DEFINE_TRIANGULAR(magma_ctrsm_batched, Complex<float>, trsm, LISTED)
DEFINE_TRIANGULAR(magma_ztrsm_batched, Complex<double>, trsm, LISTED)

}  // namespace tephra
