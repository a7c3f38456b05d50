// The Fortran BLAS symbols, each with the lengths of its arrays.
#include "testing/netlib/forward.hpp"

namespace netlib {
namespace {

Shape columns(int n) { return {Shape::matrix, n}; }
Shape vector(int n) { return {Shape::vector, n}; }
Shape packed(int n) { return {Shape::contiguous, n > 0 ? n * (n + 1) / 2 : 0}; }
constexpr Shape one{Shape::contiguous, 1}, param{Shape::contiguous, 5};

Shapes single(const Arguments& a) { return {{Shape::level1_vector, a[1]}}; }
Shapes pair(const Arguments& a) { return {single(a)[0], single(a)[0]}; }
Shapes rotm(const Arguments& a) { return {single(a)[0], single(a)[0], param}; }
Shapes rotg(const Arguments& /*a*/) { return {one, one, one, one}; }
Shapes rotmg(const Arguments& /*a*/) { return {one, one, one, one, param}; }

Shapes gemv(const Arguments& a) {
  const bool plain = a.is(1, 'N');
  return {columns(a[3]), vector(a[plain ? 3 : 2]), vector(a[plain ? 2 : 3])};
}
Shapes hemv(const Arguments& a) { return {columns(a[2]), vector(a[2]), vector(a[2])}; }
Shapes hpmv(const Arguments& a) { return {packed(a[2]), vector(a[2]), vector(a[2])}; }
Shapes trmv(const Arguments& a) { return {columns(a[4]), vector(a[4])}; }
Shapes tpmv(const Arguments& a) { return {packed(a[4]), vector(a[4])}; }
Shapes ger(const Arguments& a) { return {vector(a[1]), vector(a[2]), columns(a[2])}; }
Shapes her(const Arguments& a) { return {vector(a[2]), columns(a[2])}; }
Shapes hpr(const Arguments& a) { return {vector(a[2]), packed(a[2])}; }
Shapes her2(const Arguments& a) { return {vector(a[2]), vector(a[2]), columns(a[2])}; }
Shapes hpr2(const Arguments& a) { return {vector(a[2]), vector(a[2]), packed(a[2])}; }

Shapes gemm(const Arguments& a) {
  return {columns(a[a.is(1, 'N') ? 5 : 3]), columns(a[a.is(2, 'N') ? 4 : 5]), columns(a[4])};
}
Shapes hemm(const Arguments& a) {
  return {columns(a[a.is(1, 'L') ? 3 : 4]), columns(a[4]), columns(a[4])};
}
Shapes herk(const Arguments& a) { return {columns(a[a.is(2, 'N') ? 4 : 3]), columns(a[3])}; }
Shapes her2k(const Arguments& a) { return {herk(a)[0], herk(a)[0], columns(a[3])}; }
Shapes trmm(const Arguments& a) { return {columns(a[a.is(1, 'L') ? 5 : 6]), columns(a[6])}; }

/// The bytes of an element.
enum : size_t { S = 4, D = 8, C = 8, Z = 16 };

struct VariadicList {
  ~VariadicList() { va_end(list); }
  std::va_list list;
};

}  // namespace

// Fortran passes only addresses, which travel as they would to a variadic function.
#define BLAS(name, element_bytes, shapes)                                  \
  extern "C" auto name##_(void* first, ...) {                              \
    VariadicList rest;                                                     \
    va_start(rest.list, first);                                            \
    return forward(magma_##name, element_bytes, shapes, first, rest.list); \
  }

// clang-format off
BLAS(scopy, S, pair) BLAS(dcopy, D, pair) BLAS(ccopy, C, pair) BLAS(zcopy, Z, pair)
BLAS(sswap, S, pair) BLAS(dswap, D, pair) BLAS(cswap, C, pair) BLAS(zswap, Z, pair)
BLAS(saxpy, S, pair) BLAS(daxpy, D, pair) BLAS(caxpy, C, pair) BLAS(zaxpy, Z, pair)
BLAS(sdot, S, pair) BLAS(ddot, D, pair) BLAS(cdotc, C, pair) BLAS(zdotc, Z, pair)
BLAS(cdotu, C, pair) BLAS(zdotu, Z, pair) BLAS(dsdot, S, pair) BLAS(sdsdot, S, pair)
BLAS(srot, S, pair) BLAS(drot, D, pair) BLAS(csrot, C, pair) BLAS(zdrot, Z, pair)
BLAS(sscal, S, single) BLAS(dscal, D, single) BLAS(cscal, C, single) BLAS(zscal, Z, single)
BLAS(csscal, C, single) BLAS(zdscal, Z, single) BLAS(snrm2, S, single) BLAS(dnrm2, D, single)
BLAS(scnrm2, C, single) BLAS(dznrm2, Z, single) BLAS(sasum, S, single) BLAS(dasum, D, single)
BLAS(scasum, C, single) BLAS(dzasum, Z, single) BLAS(isamax, S, single) BLAS(idamax, D, single)
BLAS(icamax, C, single) BLAS(izamax, Z, single)
BLAS(srotm, S, rotm) BLAS(drotm, D, rotm)
BLAS(srotg, S, rotg) BLAS(drotg, D, rotg)
BLAS(srotmg, S, rotmg) BLAS(drotmg, D, rotmg)

BLAS(sgemv, S, gemv) BLAS(dgemv, D, gemv) BLAS(cgemv, C, gemv) BLAS(zgemv, Z, gemv)
BLAS(sgbmv, S, gemv) BLAS(dgbmv, D, gemv) BLAS(cgbmv, C, gemv) BLAS(zgbmv, Z, gemv)
BLAS(ssymv, S, hemv) BLAS(dsymv, D, hemv) BLAS(chemv, C, hemv) BLAS(zhemv, Z, hemv)
BLAS(ssbmv, S, hemv) BLAS(dsbmv, D, hemv) BLAS(chbmv, C, hemv) BLAS(zhbmv, Z, hemv)
BLAS(sspmv, S, hpmv) BLAS(dspmv, D, hpmv) BLAS(chpmv, C, hpmv) BLAS(zhpmv, Z, hpmv)
BLAS(strmv, S, trmv) BLAS(dtrmv, D, trmv) BLAS(ctrmv, C, trmv) BLAS(ztrmv, Z, trmv)
BLAS(stbmv, S, trmv) BLAS(dtbmv, D, trmv) BLAS(ctbmv, C, trmv) BLAS(ztbmv, Z, trmv)
BLAS(strsv, S, trmv) BLAS(dtrsv, D, trmv) BLAS(ctrsv, C, trmv) BLAS(ztrsv, Z, trmv)
BLAS(stbsv, S, trmv) BLAS(dtbsv, D, trmv) BLAS(ctbsv, C, trmv) BLAS(ztbsv, Z, trmv)
BLAS(stpmv, S, tpmv) BLAS(dtpmv, D, tpmv) BLAS(ctpmv, C, tpmv) BLAS(ztpmv, Z, tpmv)
BLAS(stpsv, S, tpmv) BLAS(dtpsv, D, tpmv) BLAS(ctpsv, C, tpmv) BLAS(ztpsv, Z, tpmv)
BLAS(sger, S, ger) BLAS(dger, D, ger) BLAS(cgerc, C, ger) BLAS(zgerc, Z, ger)
BLAS(cgeru, C, ger) BLAS(zgeru, Z, ger)
BLAS(ssyr, S, her) BLAS(dsyr, D, her) BLAS(cher, C, her) BLAS(zher, Z, her)
BLAS(sspr, S, hpr) BLAS(dspr, D, hpr) BLAS(chpr, C, hpr) BLAS(zhpr, Z, hpr)
BLAS(ssyr2, S, her2) BLAS(dsyr2, D, her2) BLAS(cher2, C, her2) BLAS(zher2, Z, her2)
BLAS(sspr2, S, hpr2) BLAS(dspr2, D, hpr2) BLAS(chpr2, C, hpr2) BLAS(zhpr2, Z, hpr2)

BLAS(sgemm, S, gemm) BLAS(dgemm, D, gemm) BLAS(cgemm, C, gemm) BLAS(zgemm, Z, gemm)
BLAS(ssymm, S, hemm) BLAS(dsymm, D, hemm) BLAS(csymm, C, hemm) BLAS(zsymm, Z, hemm)
BLAS(chemm, C, hemm) BLAS(zhemm, Z, hemm)
BLAS(ssyrk, S, herk) BLAS(dsyrk, D, herk) BLAS(csyrk, C, herk) BLAS(zsyrk, Z, herk)
BLAS(cherk, C, herk) BLAS(zherk, Z, herk)
BLAS(ssyr2k, S, her2k) BLAS(dsyr2k, D, her2k) BLAS(csyr2k, C, her2k) BLAS(zsyr2k, Z, her2k)
BLAS(cher2k, C, her2k) BLAS(zher2k, Z, her2k)
BLAS(strmm, S, trmm) BLAS(dtrmm, D, trmm) BLAS(ctrmm, C, trmm) BLAS(ztrmm, Z, trmm)
BLAS(strsm, S, trmm) BLAS(dtrsm, D, trmm) BLAS(ctrsm, C, trmm) BLAS(ztrsm, Z, trmm)
// clang-format on

}  // namespace netlib
