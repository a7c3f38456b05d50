// Copying, setting, scaling and transposing.
#include <cmath>

#include "interface_opencl/auxiliary_args.hpp"
#include "magma/auxiliary/elementwise.hpp"

namespace tephra {
namespace {

template <Scalar T>
void copy_part(const char* name, magma_uplo_t uplo, Index m, Index n, const ViewArg& dA,
               const ViewArg& dB, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.next("uplo");
    args.size("m", m);
    args.size("n", n);
    const auto A = args.matrix<const T>("dA", dA, m, n);
    lacpy<T>(q, diagonals_of(uplo), A, args.matrix<T>("dB", dB, m, n));
  });
}

/// laset_band when there is a k, and laset when there is not.
template <Scalar T>
void set_part(const char* name, magma_uplo_t uplo, Index m, Index n, std::optional<Index> k,
              Api<T> offdiag, Api<T> diag, const ViewArg& dA, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    const Diagonals band =
        k ? one_sided(args.uplo(uplo), std::clamp<Index>(*k, 1, Diagonals::all) - 1)
          : checked_diagonals(args.next("uplo"), uplo);
    args.size("m", m);
    args.size("n", n);
    if (k) args.size("k", *k);
    const T off_diagonal = args.scalar(offdiag), diagonal = args.scalar(diag);
    const auto A = args.matrix<T>("dA", dA, m, n);
    if (k != 0) laset<T>(q, band, off_diagonal, diagonal, A);
  });
}

template <Scalar T>
void add(const char* name, Index m, Index n, Api<T> alpha, const ViewArg& dA, const ViewArg& dB,
         magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("m", m);
    args.size("n", n);
    const T a = args.scalar(alpha);
    const auto A = args.matrix<const T>("dA", dA, m, n);
    geadd<T>(q, a, A, args.matrix<T>("dB", dB, m, n));
  });
}

template <Scalar T>
void scale(const char* name, magma_type_t type, Real<T> cfrom, Real<T> cto, Index m, Index n,
           const ViewArg& dA, magma_queue_t queue, magma_int_t* info) {
  guarded(name, queue, info, [&](Args& args, Queue& q) {
    const Args::Name first = args.next("type");
    const Diagonals band =
        type == MagmaHessenberg ? Diagonals{.below = 1} : checked_diagonals(first, type);
    args.next("kl");
    args.next("ku");
    if (args.scalar(cfrom) == 0 || std::isnan(cfrom))
      Args::refuse(args.position(), "cfrom", "is 0 or NaN; it must not be");
    if (std::isnan(args.scalar(cto)))
      Args::refuse(args.position(), "cto", "is NaN; it must not be");
    args.size("m", m);
    args.size("n", n);
    lascl<T>(q, band, cfrom, cto, args.matrix<T>("dA", dA, m, n));
    return 0;
  });
}

template <Scalar T>
void transpose_into(const char* name, Index m, Index n, const ViewArg& dA, const ViewArg& dAT,
                    magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("m", m);
    args.size("n", n);
    const auto A = args.matrix<const T>("dA", dA, m, n);
    lacpy<T>(q, {}, transpose(A), args.matrix<T>("dAT", dAT, n, m));
  });
}

template <Scalar T>
void transpose_square(const char* name, Index n, const ViewArg& dA, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    args.size("n", n);
    transpose_in_place<T>(q, args.matrix<T>("dA", dA, n, n));
  });
}

template <Scalar T>
void symmetrize_tiles(const char* name, magma_uplo_t uplo, Index m, const ViewArg& dA, Index ntile,
                      Index mstride, Index nstride, magma_queue_t queue) {
  guarded(name, queue, [&](Args& args, Queue& q) {
    const Uplo part = args.uplo(uplo);
    args.size("m", m);
    const auto span = [&](Index stride) {
      return extent_of(m, std::max<Index>(0, ntile), std::max<Index>(0, stride));
    };
    const auto A = args.matrix<T>("dA", dA, span(mstride), span(nstride));
    args.size("ntile", ntile);
    args.size("mstride", mstride);
    args.size("nstride", nstride);
    if (ntile > 1 && mstride < m && nstride < m)
      Args::refuse(args.position(), "nstride", "and mstride are both below m, so tiles overlap");
    Matrix<T> tiles = A({0, m}, {0, m});
    tiles.batch = {ntile, ntile > 1 && m > 0 ? mstride + nstride * A.col_stride : 0};
    symmetrize<T>(q, hermitian(part, tiles));
  });
}

}  // namespace

#define DEFINE_LACPY(name, T)                                                                 \
  extern "C" void name(magma_uplo_t uplo, magma_int_t m, magma_int_t n, PLAIN(dA), PLAIN(dB), \
                       magma_queue_t queue) {                                                 \
    copy_part<T>(#name, uplo, m, n, PLAIN_ARG(dA), PLAIN_ARG(dB), queue);                     \
  }
DEFINE_LACPY(magmablas_slacpy, float)
DEFINE_LACPY(magmablas_dlacpy, double)
DEFINE_LACPY(magmablas_clacpy, Complex<float>)
DEFINE_LACPY(magmablas_zlacpy, Complex<double>)

#define DEFINE_LASET(name, T)                                                           \
  extern "C" void name(magma_uplo_t uplo, magma_int_t m, magma_int_t n, Api<T> offdiag, \
                       Api<T> diag, PLAIN(dA), magma_queue_t queue) {                   \
    set_part<T>(#name, uplo, m, n, {}, offdiag, diag, PLAIN_ARG(dA), queue);            \
  }
DEFINE_LASET(magmablas_slaset, float)
DEFINE_LASET(magmablas_dlaset, double)
DEFINE_LASET(magmablas_claset, Complex<float>)
DEFINE_LASET(magmablas_zlaset, Complex<double>)

#define DEFINE_LASET_BAND(name, T)                                                     \
  extern "C" void name(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k, \
                       Api<T> offdiag, Api<T> diag, PLAIN(dA), magma_queue_t queue) {  \
    set_part<T>(#name, uplo, m, n, k, offdiag, diag, PLAIN_ARG(dA), queue);            \
  }
DEFINE_LASET_BAND(magmablas_slaset_band, float)
DEFINE_LASET_BAND(magmablas_dlaset_band, double)
DEFINE_LASET_BAND(magmablas_claset_band, Complex<float>)
DEFINE_LASET_BAND(magmablas_zlaset_band, Complex<double>)

#define DEFINE_GEADD(name, T)                                                            \
  extern "C" void name(magma_int_t m, magma_int_t n, Api<T> alpha, PLAIN(dA), PLAIN(dB), \
                       magma_queue_t queue) {                                            \
    add<T>(#name, m, n, alpha, PLAIN_ARG(dA), PLAIN_ARG(dB), queue);                     \
  }
DEFINE_GEADD(magmablas_sgeadd, float)
DEFINE_GEADD(magmablas_dgeadd, double)
DEFINE_GEADD(magmablas_cgeadd, Complex<float>)
DEFINE_GEADD(magmablas_zgeadd, Complex<double>)

#define DEFINE_LASCL(name, T)                                                                     \
  extern "C" void name(magma_type_t type, magma_int_t /*kl*/, magma_int_t /*ku*/, Real<T> cfrom,  \
                       Real<T> cto, magma_int_t m, magma_int_t n, PLAIN(dA), magma_queue_t queue, \
                       magma_int_t* info) {                                                       \
    scale<T>(#name, type, cfrom, cto, m, n, PLAIN_ARG(dA), queue, info);                          \
  }
DEFINE_LASCL(magmablas_slascl, float)
DEFINE_LASCL(magmablas_dlascl, double)
DEFINE_LASCL(magmablas_clascl, Complex<float>)
DEFINE_LASCL(magmablas_zlascl, Complex<double>)

#define DEFINE_TRANSPOSE(name, T)                                                                  \
  extern "C" void name(magma_int_t m, magma_int_t n, PLAIN(dA), PLAIN(dAT), magma_queue_t queue) { \
    transpose_into<T>(#name, m, n, PLAIN_ARG(dA), PLAIN_ARG(dAT), queue);                          \
  }
DEFINE_TRANSPOSE(magmablas_stranspose, float)
DEFINE_TRANSPOSE(magmablas_dtranspose, double)
DEFINE_TRANSPOSE(magmablas_ctranspose, Complex<float>)
DEFINE_TRANSPOSE(magmablas_ztranspose, Complex<double>)

#define DEFINE_TRANSPOSE_INPLACE(name, T)                               \
  extern "C" void name(magma_int_t n, PLAIN(dA), magma_queue_t queue) { \
    transpose_square<T>(#name, n, PLAIN_ARG(dA), queue);                \
  }
DEFINE_TRANSPOSE_INPLACE(magmablas_stranspose_inplace, float)
DEFINE_TRANSPOSE_INPLACE(magmablas_dtranspose_inplace, double)
DEFINE_TRANSPOSE_INPLACE(magmablas_ctranspose_inplace, Complex<float>)
DEFINE_TRANSPOSE_INPLACE(magmablas_ztranspose_inplace, Complex<double>)

#define DEFINE_SYMMETRIZE(name, T)                                                         \
  extern "C" void name(magma_uplo_t uplo, magma_int_t m, PLAIN(dA), magma_queue_t queue) { \
    symmetrize_tiles<T>(#name, uplo, m, PLAIN_ARG(dA), 1, 0, 0, queue);                    \
  }
DEFINE_SYMMETRIZE(magmablas_ssymmetrize, float)
DEFINE_SYMMETRIZE(magmablas_dsymmetrize, double)
DEFINE_SYMMETRIZE(magmablas_csymmetrize, Complex<float>)
DEFINE_SYMMETRIZE(magmablas_zsymmetrize, Complex<double>)

#define DEFINE_SYMMETRIZE_TILES(name, T)                                                \
  extern "C" void name(magma_uplo_t uplo, magma_int_t m, PLAIN(dA), magma_int_t ntile,  \
                       magma_int_t mstride, magma_int_t nstride, magma_queue_t queue) { \
    symmetrize_tiles<T>(#name, uplo, m, PLAIN_ARG(dA), ntile, mstride, nstride, queue); \
  }
DEFINE_SYMMETRIZE_TILES(magmablas_ssymmetrize_tiles, float)
DEFINE_SYMMETRIZE_TILES(magmablas_dsymmetrize_tiles, double)
DEFINE_SYMMETRIZE_TILES(magmablas_csymmetrize_tiles, Complex<float>)
DEFINE_SYMMETRIZE_TILES(magmablas_zsymmetrize_tiles, Complex<double>)

extern "C" void magmablas_empty(cl_mem dA, cl_mem dB, cl_mem dC, magma_queue_t queue) {
  guarded(__func__, queue, [&](Args& args, Queue& q) {
    for (const auto& [name, buffer] : {std::pair{"dA", dA}, {"dB", dB}, {"dC", dC}})
      args.capacity(args.next(name), buffer, buffer != nullptr, kind_of<const char>);
    kernels::empty(q, dA, dB, dC);
  });
}

}  // namespace tephra
