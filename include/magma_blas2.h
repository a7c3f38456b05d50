/** @file Level-2 BLAS.
 *
 * Matrices are column-major, and op(A) is A, its transpose or its conjugate transpose. A band with
 * ku diagonals above the main one keeps A(i, j) in row ku + i - j of column j, counting from 0. A
 * packed triangle keeps its columns end to end. With a negative increment, a vector's first element
 * is the last in memory, and the offset is still that of the lowest address.
 *
 * With beta = 0, y is not read; with alpha = 0, neither are A and x. The imaginary parts of a
 * Hermitian diagonal are ignored, and an update sets them to 0. The routines only enqueue, and give
 * the same bits from run to run.
 */
#ifndef MAGMA_BLAS2_H
#define MAGMA_BLAS2_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** y = alpha op(A) x + beta y, for A of m x n. If m or n is 0, y is left as it is. */
void magma_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
                 magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx, float beta,
                 magmaFloat_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
                 magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx, double beta,
                 magmaDouble_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex beta, magmaFloatComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);
void magma_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex beta, magmaDoubleComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);

/** gemv for a band with kl diagonals below the main one and ku above. */
void magma_sgbmv(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
                 float alpha, magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx, float beta,
                 magmaFloat_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_dgbmv(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
                 double alpha, magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx, double beta,
                 magmaDouble_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_cgbmv(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
                 magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                 magma_int_t incx, magmaFloatComplex beta, magmaFloatComplex_ptr dy,
                 size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_zgbmv(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t kl, magma_int_t ku,
                 magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                 magma_int_t incx, magmaDoubleComplex beta, magmaDoubleComplex_ptr dy,
                 size_t dy_offset, magma_int_t incy, magma_queue_t queue);

/** y = alpha A x + beta y, for a symmetric or Hermitian A given by its `uplo` triangle. */
void magma_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr dA,
                 size_t dA_offset, magma_int_t ldda, magmaFloat_const_ptr dx, size_t dx_offset,
                 magma_int_t incx, float beta, magmaFloat_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);
void magma_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr dA,
                 size_t dA_offset, magma_int_t ldda, magmaDouble_const_ptr dx, size_t dx_offset,
                 magma_int_t incx, double beta, magmaDouble_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);
void magma_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex beta, magmaFloatComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);
void magma_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex beta, magmaDoubleComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);
void magma_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex beta, magmaFloatComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);
void magma_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex beta, magmaDoubleComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);

/** symv and hemv for a band with k diagonals on each side of the main one. */
void magma_ssbmv(magma_uplo_t uplo, magma_int_t n, magma_int_t k, float alpha,
                 magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx, float beta,
                 magmaFloat_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_dsbmv(magma_uplo_t uplo, magma_int_t n, magma_int_t k, double alpha,
                 magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx, double beta,
                 magmaDouble_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_chbmv(magma_uplo_t uplo, magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex beta, magmaFloatComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);
void magma_zhbmv(magma_uplo_t uplo, magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex beta, magmaDoubleComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);

/** symv and hemv for a packed triangle. */
void magma_sspmv(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr dAP,
                 size_t dAP_offset, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 float beta, magmaFloat_ptr dy, size_t dy_offset, magma_int_t incy,
                 magma_queue_t queue);
void magma_dspmv(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr dAP,
                 size_t dAP_offset, magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 double beta, magmaDouble_ptr dy, size_t dy_offset, magma_int_t incy,
                 magma_queue_t queue);
void magma_cspmv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dAP, size_t dAP_offset, magmaFloatComplex_const_ptr dx,
                 size_t dx_offset, magma_int_t incx, magmaFloatComplex beta,
                 magmaFloatComplex_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_zspmv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dAP, size_t dAP_offset,
                 magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex beta, magmaDoubleComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);
void magma_chpmv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dAP, size_t dAP_offset, magmaFloatComplex_const_ptr dx,
                 size_t dx_offset, magma_int_t incx, magmaFloatComplex beta,
                 magmaFloatComplex_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_zhpmv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dAP, size_t dAP_offset,
                 magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex beta, magmaDoubleComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);

/** x = op(A) x, for a triangular A. */
void magma_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda, magmaFloat_ptr dx,
                 size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda, magmaDouble_ptr dx,
                 size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloatComplex_ptr dx, size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDoubleComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                 magma_queue_t queue);

/** trmv for a band with k diagonals beside the main one. */
void magma_stbmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magma_int_t k, magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloat_ptr dx, size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_dtbmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magma_int_t k, magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDouble_ptr dx, size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_ctbmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magma_int_t k, magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloatComplex_ptr dx, size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_ztbmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magma_int_t k, magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDoubleComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                 magma_queue_t queue);

/** trmv for a packed triangle. */
void magma_stpmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloat_const_ptr dAP, size_t dAP_offset, magmaFloat_ptr dx, size_t dx_offset,
                 magma_int_t incx, magma_queue_t queue);
void magma_dtpmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDouble_const_ptr dAP, size_t dAP_offset, magmaDouble_ptr dx, size_t dx_offset,
                 magma_int_t incx, magma_queue_t queue);
void magma_ctpmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloatComplex_const_ptr dAP, size_t dAP_offset, magmaFloatComplex_ptr dx,
                 size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_ztpmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDoubleComplex_const_ptr dAP, size_t dAP_offset, magmaDoubleComplex_ptr dx,
                 size_t dx_offset, magma_int_t incx, magma_queue_t queue);

/** Solves op(A) x = b for a triangular A; x holds b at first. A zero on the diagonal is not
 * reported: it gives Inf or NaN. */
void magma_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda, magmaFloat_ptr dx,
                 size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda, magmaDouble_ptr dx,
                 size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloatComplex_ptr dx, size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDoubleComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                 magma_queue_t queue);

/** trsv for a band with k diagonals beside the main one. */
void magma_stbsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magma_int_t k, magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloat_ptr dx, size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_dtbsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magma_int_t k, magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDouble_ptr dx, size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_ctbsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magma_int_t k, magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloatComplex_ptr dx, size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_ztbsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magma_int_t k, magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDoubleComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                 magma_queue_t queue);

/** trsv for a packed triangle. */
void magma_stpsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloat_const_ptr dAP, size_t dAP_offset, magmaFloat_ptr dx, size_t dx_offset,
                 magma_int_t incx, magma_queue_t queue);
void magma_dtpsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDouble_const_ptr dAP, size_t dAP_offset, magmaDouble_ptr dx, size_t dx_offset,
                 magma_int_t incx, magma_queue_t queue);
void magma_ctpsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaFloatComplex_const_ptr dAP, size_t dAP_offset, magmaFloatComplex_ptr dx,
                 size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_ztpsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, magma_int_t n,
                 magmaDoubleComplex_const_ptr dAP, size_t dAP_offset, magmaDoubleComplex_ptr dx,
                 size_t dx_offset, magma_int_t incx, magma_queue_t queue);

/** A += alpha x y^T, for A of m x n; gerc takes y^H. */
void magma_sger(magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr dx,
                size_t dx_offset, magma_int_t incx, magmaFloat_const_ptr dy, size_t dy_offset,
                magma_int_t incy, magmaFloat_ptr dA, size_t dA_offset, magma_int_t ldda,
                magma_queue_t queue);
void magma_dger(magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr dx,
                size_t dx_offset, magma_int_t incx, magmaDouble_const_ptr dy, size_t dy_offset,
                magma_int_t incy, magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                magma_queue_t queue);
void magma_cgeru(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex_const_ptr dy, size_t dy_offset, magma_int_t incy,
                 magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda, magma_queue_t queue);
void magma_zgeru(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex_const_ptr dy, size_t dy_offset, magma_int_t incy,
                 magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magma_queue_t queue);
void magma_cgerc(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex_const_ptr dy, size_t dy_offset, magma_int_t incy,
                 magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda, magma_queue_t queue);
void magma_zgerc(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex_const_ptr dy, size_t dy_offset, magma_int_t incy,
                 magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magma_queue_t queue);

/** A += alpha x x^T or alpha x x^H, on the `uplo` triangle. */
void magma_ssyr(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr dx,
                size_t dx_offset, magma_int_t incx, magmaFloat_ptr dA, size_t dA_offset,
                magma_int_t ldda, magma_queue_t queue);
void magma_dsyr(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr dx,
                size_t dx_offset, magma_int_t incx, magmaDouble_ptr dA, size_t dA_offset,
                magma_int_t ldda, magma_queue_t queue);
void magma_csyr(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda, magma_queue_t queue);
void magma_zsyr(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda, magma_queue_t queue);
void magma_cher(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloatComplex_const_ptr dx,
                size_t dx_offset, magma_int_t incx, magmaFloatComplex_ptr dA, size_t dA_offset,
                magma_int_t ldda, magma_queue_t queue);
void magma_zher(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDoubleComplex_const_ptr dx,
                size_t dx_offset, magma_int_t incx, magmaDoubleComplex_ptr dA, size_t dA_offset,
                magma_int_t ldda, magma_queue_t queue);

/** syr and her for a packed triangle. */
void magma_sspr(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr dx,
                size_t dx_offset, magma_int_t incx, magmaFloat_ptr dAP, size_t dAP_offset,
                magma_queue_t queue);
void magma_dspr(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr dx,
                size_t dx_offset, magma_int_t incx, magmaDouble_ptr dAP, size_t dAP_offset,
                magma_queue_t queue);
void magma_cspr(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                magmaFloatComplex_ptr dAP, size_t dAP_offset, magma_queue_t queue);
void magma_zspr(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                magmaDoubleComplex_ptr dAP, size_t dAP_offset, magma_queue_t queue);
void magma_chpr(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloatComplex_const_ptr dx,
                size_t dx_offset, magma_int_t incx, magmaFloatComplex_ptr dAP, size_t dAP_offset,
                magma_queue_t queue);
void magma_zhpr(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDoubleComplex_const_ptr dx,
                size_t dx_offset, magma_int_t incx, magmaDoubleComplex_ptr dAP, size_t dAP_offset,
                magma_queue_t queue);

/** A += alpha x y^H + conj(alpha) y x^H, on the `uplo` triangle. */
void magma_ssyr2(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr dx,
                 size_t dx_offset, magma_int_t incx, magmaFloat_const_ptr dy, size_t dy_offset,
                 magma_int_t incy, magmaFloat_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magma_queue_t queue);
void magma_dsyr2(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr dx,
                 size_t dx_offset, magma_int_t incx, magmaDouble_const_ptr dy, size_t dy_offset,
                 magma_int_t incy, magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magma_queue_t queue);
void magma_cher2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex_const_ptr dy, size_t dy_offset, magma_int_t incy,
                 magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda, magma_queue_t queue);
void magma_zher2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex_const_ptr dy, size_t dy_offset, magma_int_t incy,
                 magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magma_queue_t queue);

/** syr2 and her2 for a packed triangle. */
void magma_sspr2(magma_uplo_t uplo, magma_int_t n, float alpha, magmaFloat_const_ptr dx,
                 size_t dx_offset, magma_int_t incx, magmaFloat_const_ptr dy, size_t dy_offset,
                 magma_int_t incy, magmaFloat_ptr dAP, size_t dAP_offset, magma_queue_t queue);
void magma_dspr2(magma_uplo_t uplo, magma_int_t n, double alpha, magmaDouble_const_ptr dx,
                 size_t dx_offset, magma_int_t incx, magmaDouble_const_ptr dy, size_t dy_offset,
                 magma_int_t incy, magmaDouble_ptr dAP, size_t dAP_offset, magma_queue_t queue);
void magma_chpr2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex_const_ptr dy, size_t dy_offset, magma_int_t incy,
                 magmaFloatComplex_ptr dAP, size_t dAP_offset, magma_queue_t queue);
void magma_zhpr2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex_const_ptr dy, size_t dy_offset, magma_int_t incy,
                 magmaDoubleComplex_ptr dAP, size_t dAP_offset, magma_queue_t queue);

MAGMA_END_C

#endif
