// Level-2 BLAS.
#include "magma/blas/level2.hpp"

#include "interface_opencl/guarded.hpp"
#include "interface_opencl/parameters.hpp"

namespace tephra {
namespace {

/// A triangle in any storage. A packed one has no leading dimension.
struct TriangleArg {
  enum class Storage { dense, banded, packed } storage;
  ViewArg array;
  Index k = 0;  ///< of a band
};

template <class T>
Band<T> check_band(Args& args, const ViewArg& dA, Index m, Index n, Diagonals diagonals) {
  return banded(args.matrix<T>("dA", dA, diagonals.count(), m == 0 ? 0 : n), m, n, diagonals);
}

/// n, and then k for a band.
void check_sizes(Args& args, Index n, const TriangleArg& dA) {
  args.size("n", n);
  if (dA.storage == TriangleArg::Storage::banded) args.size("k", dA.k);
}

template <class T>
Band<T> check_triangle(Args& args, const TriangleArg& dA, Uplo uplo, Index n) {
  if (dA.storage == TriangleArg::Storage::dense)
    return triangle_of(args.matrix<T>("dA", dA.array, n, n), uplo);
  if (dA.storage == TriangleArg::Storage::banded)
    return check_band<T>(args, dA.array, n, n, one_sided(uplo, dA.k));
  const Index size = extent_of(n, n, n) / 2 + (n + 1) / 2;
  return packed(args.array<T>("dAP", {dA.array.buffer, dA.array.offset}, size), n, uplo);
}

/// gbmv if there are `diagonals`.
template <Scalar T>
void gemv(const char* name, magma_trans_t trans, Index m, Index n,
          std::optional<Diagonals> diagonals, Api<T> alpha, const ViewArg& dA, const ViewArg& dx,
          Api<T> beta, const ViewArg& dy, Index count, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.expect_batch(count);
    const Op op = args.op("trans", trans);
    args.size("m", m);
    args.size("n", n);
    if (diagonals) {
      args.size("kl", diagonals->below);
      args.size("ku", diagonals->above);
    }
    const T a = args.scalar(alpha);
    const auto A = diagonals ? check_band<const T>(args, dA, m, n, *diagonals)
                             : band_of(args.matrix<const T>("dA", dA, m, n));
    // As in reference BLAS, an empty A leaves both vectors alone.
    const auto length = [&](Index size) { return m == 0 || n == 0 ? 0 : size; };
    const auto x = args.vector<const T>("dx", dx, length(op == Op::none ? n : m));
    const T b = args.scalar(beta);
    const auto y = args.vector<T>("dy", dy, length(op == Op::none ? m : n));
    args.size("batchCount", count);
    blas::gemv<T>(q, a, apply(op, A), x, b, y);
  });
}

template <Scalar T>
void hemv(const char* name, Symmetry symmetry, magma_uplo_t uplo, Index n, Api<T> alpha,
          const TriangleArg& dA, const ViewArg& dx, Api<T> beta, const ViewArg& dy,
          magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    check_sizes(args, n, dA);
    const T a = args.scalar(alpha);
    const auto A = check_triangle<const T>(args, dA, part, n);
    const auto x = args.vector<const T>("dx", dx, n);
    const T b = args.scalar(beta);
    blas::hemv<T>(q, a, A, symmetry, x, b, args.vector<T>("dy", dy, n));
  });
}

/// `routine` is blas::trmv or blas::trsv.
template <Scalar T>
void triangular(const char* name, void (*routine)(Queue&, Band<const T>, Diag, Vector<T>),
                magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, Index n,
                const TriangleArg& dA, const ViewArg& dx, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    const Op op = args.op("trans", trans);
    const Diag diagonal = args.diag(diag);
    check_sizes(args, n, dA);
    const auto A = check_triangle<const T>(args, dA, part, n);
    routine(q, apply(op, A), diagonal, args.vector<T>("dx", dx, n));
  });
}

/// `op` is what is done to y.
template <Scalar T>
void ger(const char* name, Op op, Index m, Index n, Api<T> alpha, const ViewArg& dx,
         const ViewArg& dy, const ViewArg& dA, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("m", m);
    args.size("n", n);
    const T a = args.scalar(alpha);
    const auto x = args.vector<const T>("dx", dx, n == 0 ? 0 : m);
    const auto y = args.vector<const T>("dy", dy, m == 0 ? 0 : n);
    blas::ger<T>(q, a, x, op == Op::adjoint ? conjugate(y) : y, args.matrix<T>("dA", dA, m, n));
  });
}

/// her2 if there is a `dy`.
template <Scalar T, class Alpha>
void her(const char* name, Symmetry symmetry, magma_uplo_t uplo, Index n, Alpha alpha,
         const ViewArg& dx, const std::optional<ViewArg>& dy, const TriangleArg& dA,
         magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    args.size("n", n);
    const T a = args.scalar(alpha);
    const auto x = args.vector<const T>("dx", dx, n);
    if (!dy) return blas::her<T>(q, a, x, check_triangle<T>(args, dA, part, n), symmetry);
    const auto y = args.vector<const T>("dy", *dy, n);
    blas::her2<T>(q, a, x, y, check_triangle<T>(args, dA, part, n), symmetry);
  });
}

}  // namespace

// For each storage of a triangle: its sizes, its array, and the expression that packs them.
#define DENSE_SIZES magma_int_t n
#define DENSE(x) PLAIN(x)
#define DENSE_ARG(x) (TriangleArg{TriangleArg::Storage::dense, PLAIN_ARG(x)})
#define BANDED_SIZES magma_int_t n, magma_int_t k
#define BANDED(x) PLAIN(x)
#define BANDED_ARG(x) (TriangleArg{TriangleArg::Storage::banded, PLAIN_ARG(x), k})
#define PACKED_SIZES magma_int_t n
#define PACKED(x) ARRAY(x)
#define PACKED_ARG(x) (TriangleArg{TriangleArg::Storage::packed, {x, x##_offset, 0}})

#define DEFINE_GEMV(name, T, FORM)                                                                \
  extern "C" void name(magma_trans_t trans, magma_int_t m, magma_int_t n, Api<T> alpha, FORM(dA), \
                       FORM(dx), Api<T> beta, FORM(dy), FORM##_END) {                             \
    gemv<T>(#name, trans, m, n, std::nullopt, alpha, FORM##_ARG(dA), FORM##_ARG(dx), beta,        \
            FORM##_ARG(dy), FORM##_COUNT, queue);                                                 \
  }
DEFINE_GEMV(magma_sgemv, float, PLAIN)
DEFINE_GEMV(magma_dgemv, double, PLAIN)
DEFINE_GEMV(magma_cgemv, Complex<float>, PLAIN)
DEFINE_GEMV(magma_zgemv, Complex<double>, PLAIN)
DEFINE_GEMV(magma_sgemv_batched_strided, float, STRIDED)
DEFINE_GEMV(magma_dgemv_batched_strided, double, STRIDED)
DEFINE_GEMV(magma_cgemv_batched_strided, Complex<float>, STRIDED)
DEFINE_GEMV(magma_zgemv_batched_strided, Complex<double>, STRIDED)
DEFINE_GEMV(magma_sgemv_batched, float, LISTED)
DEFINE_GEMV(magma_dgemv_batched, double, LISTED)
DEFINE_GEMV(magma_cgemv_batched, Complex<float>, LISTED)
DEFINE_GEMV(magma_zgemv_batched, Complex<double>, LISTED)

#define DEFINE_GBMV(name, T)                                                                       \
  extern "C" void name(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t kl,          \
                       magma_int_t ku, Api<T> alpha, PLAIN(dA), PLAIN(dx), Api<T> beta, PLAIN(dy), \
                       magma_queue_t queue) {                                                      \
    gemv<T>(#name, trans, m, n, Diagonals{kl, ku}, alpha, PLAIN_ARG(dA), PLAIN_ARG(dx), beta,      \
            PLAIN_ARG(dy), 1, queue);                                                              \
  }
DEFINE_GBMV(magma_sgbmv, float)
DEFINE_GBMV(magma_dgbmv, double)
DEFINE_GBMV(magma_cgbmv, Complex<float>)
DEFINE_GBMV(magma_zgbmv, Complex<double>)

#define DEFINE_HEMV(name, T, symmetry, STORAGE)                                                  \
  extern "C" void name(magma_uplo_t uplo, STORAGE##_SIZES, Api<T> alpha, STORAGE(dA), PLAIN(dx), \
                       Api<T> beta, PLAIN(dy), magma_queue_t queue) {                            \
    hemv<T>(#name, Symmetry::symmetry, uplo, n, alpha, STORAGE##_ARG(dA), PLAIN_ARG(dx), beta,   \
            PLAIN_ARG(dy), queue);                                                               \
  }
DEFINE_HEMV(magma_ssymv, float, symmetric, DENSE)
DEFINE_HEMV(magma_dsymv, double, symmetric, DENSE)
DEFINE_HEMV(magma_csymv, Complex<float>, symmetric, DENSE)
DEFINE_HEMV(magma_zsymv, Complex<double>, symmetric, DENSE)
DEFINE_HEMV(magma_chemv, Complex<float>, hermitian, DENSE)
DEFINE_HEMV(magma_zhemv, Complex<double>, hermitian, DENSE)
DEFINE_HEMV(magma_ssbmv, float, symmetric, BANDED)
DEFINE_HEMV(magma_dsbmv, double, symmetric, BANDED)
DEFINE_HEMV(magma_chbmv, Complex<float>, hermitian, BANDED)
DEFINE_HEMV(magma_zhbmv, Complex<double>, hermitian, BANDED)
DEFINE_HEMV(magma_sspmv, float, symmetric, PACKED)
DEFINE_HEMV(magma_dspmv, double, symmetric, PACKED)
DEFINE_HEMV(magma_cspmv, Complex<float>, symmetric, PACKED)
DEFINE_HEMV(magma_zspmv, Complex<double>, symmetric, PACKED)
DEFINE_HEMV(magma_chpmv, Complex<float>, hermitian, PACKED)
DEFINE_HEMV(magma_zhpmv, Complex<double>, hermitian, PACKED)

#define DEFINE_TRIANGULAR(name, T, routine, STORAGE)                                               \
  extern "C" void name(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, STORAGE##_SIZES, \
                       STORAGE(dA), PLAIN(dx), magma_queue_t queue) {                              \
    triangular<T>(#name, blas::routine<T>, uplo, trans, diag, n, STORAGE##_ARG(dA), PLAIN_ARG(dx), \
                  queue);                                                                          \
  }
DEFINE_TRIANGULAR(magma_strmv, float, trmv, DENSE)
DEFINE_TRIANGULAR(magma_dtrmv, double, trmv, DENSE)
DEFINE_TRIANGULAR(magma_ctrmv, Complex<float>, trmv, DENSE)
DEFINE_TRIANGULAR(magma_ztrmv, Complex<double>, trmv, DENSE)
DEFINE_TRIANGULAR(magma_stbmv, float, trmv, BANDED)
DEFINE_TRIANGULAR(magma_dtbmv, double, trmv, BANDED)
DEFINE_TRIANGULAR(magma_ctbmv, Complex<float>, trmv, BANDED)
DEFINE_TRIANGULAR(magma_ztbmv, Complex<double>, trmv, BANDED)
DEFINE_TRIANGULAR(magma_stpmv, float, trmv, PACKED)
DEFINE_TRIANGULAR(magma_dtpmv, double, trmv, PACKED)
DEFINE_TRIANGULAR(magma_ctpmv, Complex<float>, trmv, PACKED)
DEFINE_TRIANGULAR(magma_ztpmv, Complex<double>, trmv, PACKED)
DEFINE_TRIANGULAR(magma_strsv, float, trsv, DENSE)
DEFINE_TRIANGULAR(magma_dtrsv, double, trsv, DENSE)
DEFINE_TRIANGULAR(magma_ctrsv, Complex<float>, trsv, DENSE)
DEFINE_TRIANGULAR(magma_ztrsv, Complex<double>, trsv, DENSE)
DEFINE_TRIANGULAR(magma_stbsv, float, trsv, BANDED)
DEFINE_TRIANGULAR(magma_dtbsv, double, trsv, BANDED)
DEFINE_TRIANGULAR(magma_ctbsv, Complex<float>, trsv, BANDED)
DEFINE_TRIANGULAR(magma_ztbsv, Complex<double>, trsv, BANDED)
DEFINE_TRIANGULAR(magma_stpsv, float, trsv, PACKED)
DEFINE_TRIANGULAR(magma_dtpsv, double, trsv, PACKED)
DEFINE_TRIANGULAR(magma_ctpsv, Complex<float>, trsv, PACKED)
DEFINE_TRIANGULAR(magma_ztpsv, Complex<double>, trsv, PACKED)

#define DEFINE_GER(name, T, op)                                                             \
  extern "C" void name(magma_int_t m, magma_int_t n, Api<T> alpha, PLAIN(dx), PLAIN(dy),    \
                       PLAIN(dA), magma_queue_t queue) {                                    \
    ger<T>(#name, Op::op, m, n, alpha, PLAIN_ARG(dx), PLAIN_ARG(dy), PLAIN_ARG(dA), queue); \
  }
DEFINE_GER(magma_sger, float, transpose)
DEFINE_GER(magma_dger, double, transpose)
DEFINE_GER(magma_cgeru, Complex<float>, transpose)
DEFINE_GER(magma_zgeru, Complex<double>, transpose)
DEFINE_GER(magma_cgerc, Complex<float>, adjoint)
DEFINE_GER(magma_zgerc, Complex<double>, adjoint)

#define DEFINE_HER(name, T, symmetry, STORAGE)                                                \
  extern "C" void name(magma_uplo_t uplo, magma_int_t n, Weight<T, Symmetry::symmetry> alpha, \
                       PLAIN(dx), STORAGE(dA), magma_queue_t queue) {                         \
    her<T>(#name, Symmetry::symmetry, uplo, n, alpha, PLAIN_ARG(dx), std::nullopt,            \
           STORAGE##_ARG(dA), queue);                                                         \
  }
DEFINE_HER(magma_ssyr, float, symmetric, DENSE)
DEFINE_HER(magma_dsyr, double, symmetric, DENSE)
DEFINE_HER(magma_csyr, Complex<float>, symmetric, DENSE)
DEFINE_HER(magma_zsyr, Complex<double>, symmetric, DENSE)
DEFINE_HER(magma_cher, Complex<float>, hermitian, DENSE)
DEFINE_HER(magma_zher, Complex<double>, hermitian, DENSE)
DEFINE_HER(magma_sspr, float, symmetric, PACKED)
DEFINE_HER(magma_dspr, double, symmetric, PACKED)
DEFINE_HER(magma_cspr, Complex<float>, symmetric, PACKED)
DEFINE_HER(magma_zspr, Complex<double>, symmetric, PACKED)
DEFINE_HER(magma_chpr, Complex<float>, hermitian, PACKED)
DEFINE_HER(magma_zhpr, Complex<double>, hermitian, PACKED)

#define DEFINE_HER2(name, T, symmetry, STORAGE)                                              \
  extern "C" void name(magma_uplo_t uplo, magma_int_t n, Api<T> alpha, PLAIN(dx), PLAIN(dy), \
                       STORAGE(dA), magma_queue_t queue) {                                   \
    her<T>(#name, Symmetry::symmetry, uplo, n, alpha, PLAIN_ARG(dx), PLAIN_ARG(dy),          \
           STORAGE##_ARG(dA), queue);                                                        \
  }
DEFINE_HER2(magma_ssyr2, float, symmetric, DENSE)
DEFINE_HER2(magma_dsyr2, double, symmetric, DENSE)
DEFINE_HER2(magma_cher2, Complex<float>, hermitian, DENSE)
DEFINE_HER2(magma_zher2, Complex<double>, hermitian, DENSE)
DEFINE_HER2(magma_sspr2, float, symmetric, PACKED)
DEFINE_HER2(magma_dspr2, double, symmetric, PACKED)
DEFINE_HER2(magma_chpr2, Complex<float>, hermitian, PACKED)
DEFINE_HER2(magma_zhpr2, Complex<double>, hermitian, PACKED)

}  // namespace tephra
