/** @file Level-3 BLAS.
 *
 * Matrices are column-major, and op(X) is X, its transpose or its conjugate transpose. With
 * beta = 0, C is not read; with alpha = 0, neither are A and B. The routines only enqueue.
 */
#ifndef MAGMA_BLAS3_H
#define MAGMA_BLAS3_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** C = alpha op(A) op(B) + beta C, for C of m x n and an inner dimension k. */
void magma_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                 magma_int_t k, float alpha, magmaFloat_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaFloat_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                 float beta, magmaFloat_ptr dC, size_t dC_offset, magma_int_t lddc,
                 magma_queue_t queue);
void magma_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                 magma_int_t k, double alpha, magmaDouble_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaDouble_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                 double beta, magmaDouble_ptr dC, size_t dC_offset, magma_int_t lddc,
                 magma_queue_t queue);
void magma_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                 magma_int_t k, magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA,
                 size_t dA_offset, magma_int_t ldda, magmaFloatComplex_const_ptr dB,
                 size_t dB_offset, magma_int_t lddb, magmaFloatComplex beta,
                 magmaFloatComplex_ptr dC, size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                 magma_int_t k, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA,
                 size_t dA_offset, magma_int_t ldda, magmaDoubleComplex_const_ptr dB,
                 size_t dB_offset, magma_int_t lddb, magmaDoubleComplex beta,
                 magmaDoubleComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                 magma_queue_t queue);

/** gemm on binary16 matrices. Sums are kept in single precision, and rounded once. */
void magma_hgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                 magma_int_t k, float alpha, magmaHalf_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaHalf_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                 float beta, magmaHalf_ptr dC, size_t dC_offset, magma_int_t lddc,
                 magma_queue_t queue);

/** gemm on the `uplo` triangle of an n x n matrix C. */
void magma_sgemmt(magma_uplo_t uplo, magma_trans_t transA, magma_trans_t transB, magma_int_t n,
                  magma_int_t k, float alpha, magmaFloat_const_ptr dA, size_t dA_offset,
                  magma_int_t ldda, magmaFloat_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                  float beta, magmaFloat_ptr dC, size_t dC_offset, magma_int_t lddc,
                  magma_queue_t queue);
void magma_dgemmt(magma_uplo_t uplo, magma_trans_t transA, magma_trans_t transB, magma_int_t n,
                  magma_int_t k, double alpha, magmaDouble_const_ptr dA, size_t dA_offset,
                  magma_int_t ldda, magmaDouble_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                  double beta, magmaDouble_ptr dC, size_t dC_offset, magma_int_t lddc,
                  magma_queue_t queue);
void magma_cgemmt(magma_uplo_t uplo, magma_trans_t transA, magma_trans_t transB, magma_int_t n,
                  magma_int_t k, magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA,
                  size_t dA_offset, magma_int_t ldda, magmaFloatComplex_const_ptr dB,
                  size_t dB_offset, magma_int_t lddb, magmaFloatComplex beta,
                  magmaFloatComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                  magma_queue_t queue);
void magma_zgemmt(magma_uplo_t uplo, magma_trans_t transA, magma_trans_t transB, magma_int_t n,
                  magma_int_t k, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA,
                  size_t dA_offset, magma_int_t ldda, magmaDoubleComplex_const_ptr dB,
                  size_t dB_offset, magma_int_t lddb, magmaDoubleComplex beta,
                  magmaDoubleComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                  magma_queue_t queue);

/** C = alpha A^H B + beta C, for A of k x m and B of k x n. Returns 0 or the error's code. */
magma_int_t magmablas_sgemm_reduce(magma_int_t m, magma_int_t n, magma_int_t k, float alpha,
                                   magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                                   magmaFloat_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                                   float beta, magmaFloat_ptr dC, size_t dC_offset,
                                   magma_int_t lddc, magma_queue_t queue);
magma_int_t magmablas_dgemm_reduce(magma_int_t m, magma_int_t n, magma_int_t k, double alpha,
                                   magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                                   magmaDouble_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                                   double beta, magmaDouble_ptr dC, size_t dC_offset,
                                   magma_int_t lddc, magma_queue_t queue);
magma_int_t magmablas_cgemm_reduce(magma_int_t m, magma_int_t n, magma_int_t k,
                                   magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA,
                                   size_t dA_offset, magma_int_t ldda,
                                   magmaFloatComplex_const_ptr dB, size_t dB_offset,
                                   magma_int_t lddb, magmaFloatComplex beta,
                                   magmaFloatComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                                   magma_queue_t queue);
magma_int_t magmablas_zgemm_reduce(magma_int_t m, magma_int_t n, magma_int_t k,
                                   magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA,
                                   size_t dA_offset, magma_int_t ldda,
                                   magmaDoubleComplex_const_ptr dB, size_t dB_offset,
                                   magma_int_t lddb, magmaDoubleComplex beta,
                                   magmaDoubleComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                                   magma_queue_t queue);

/**
 * C = alpha A B + beta C (Left) or alpha B A + beta C (Right), for C of m x n. A is symmetric or
 * Hermitian, and only its `uplo` triangle is read.
 */
void magma_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, float alpha,
                 magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloat_const_ptr dB, size_t dB_offset, magma_int_t lddb, float beta,
                 magmaFloat_ptr dC, size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n, double alpha,
                 magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDouble_const_ptr dB, size_t dB_offset, magma_int_t lddb, double beta,
                 magmaDouble_ptr dC, size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                 magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaFloatComplex_const_ptr dB, size_t dB_offset,
                 magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex_ptr dC,
                 size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                 magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaDoubleComplex_const_ptr dB, size_t dB_offset,
                 magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex_ptr dC,
                 size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                 magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaFloatComplex_const_ptr dB, size_t dB_offset,
                 magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex_ptr dC,
                 size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                 magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaDoubleComplex_const_ptr dB, size_t dB_offset,
                 magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex_ptr dC,
                 size_t dC_offset, magma_int_t lddc, magma_queue_t queue);

/**
 * C = alpha op(A) op(A)^T + beta C (syrk) or alpha op(A) op(A)^H + beta C (herk), on the `uplo`
 * triangle of C, for op(A) of n x k. herk leaves the diagonal real.
 */
void magma_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                 magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda, float beta,
                 magmaFloat_ptr dC, size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                 magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda, double beta,
                 magmaDouble_ptr dC, size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                 magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex_ptr dC,
                 size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                 magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                 magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex_ptr dC,
                 size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                 magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda, float beta,
                 magmaFloatComplex_ptr dC, size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, double alpha,
                 magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda, double beta,
                 magmaDoubleComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                 magma_queue_t queue);

/**
 * C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C (syr2k), or
 * C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C (her2k), likewise.
 */
void magma_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k, float alpha,
                  magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                  magmaFloat_const_ptr dB, size_t dB_offset, magma_int_t lddb, float beta,
                  magmaFloat_ptr dC, size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  double alpha, magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                  magmaDouble_const_ptr dB, size_t dB_offset, magma_int_t lddb, double beta,
                  magmaDouble_ptr dC, size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA, size_t dA_offset,
                  magma_int_t ldda, magmaFloatComplex_const_ptr dB, size_t dB_offset,
                  magma_int_t lddb, magmaFloatComplex beta, magmaFloatComplex_ptr dC,
                  size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                  magma_int_t ldda, magmaDoubleComplex_const_ptr dB, size_t dB_offset,
                  magma_int_t lddb, magmaDoubleComplex beta, magmaDoubleComplex_ptr dC,
                  size_t dC_offset, magma_int_t lddc, magma_queue_t queue);
void magma_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA, size_t dA_offset,
                  magma_int_t ldda, magmaFloatComplex_const_ptr dB, size_t dB_offset,
                  magma_int_t lddb, float beta, magmaFloatComplex_ptr dC, size_t dC_offset,
                  magma_int_t lddc, magma_queue_t queue);
void magma_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                  magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                  magma_int_t ldda, magmaDoubleComplex_const_ptr dB, size_t dB_offset,
                  magma_int_t lddb, double beta, magmaDoubleComplex_ptr dC, size_t dC_offset,
                  magma_int_t lddc, magma_queue_t queue);

/** B = alpha op(A) B (Left) or alpha B op(A) (Right), for triangular A and B of m x n. */
void magma_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                 magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr dA,
                 size_t dA_offset, magma_int_t ldda, magmaFloat_ptr dB, size_t dB_offset,
                 magma_int_t lddb, magma_queue_t queue);
void magma_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                 magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr dA,
                 size_t dA_offset, magma_int_t ldda, magmaDouble_ptr dB, size_t dB_offset,
                 magma_int_t lddb, magma_queue_t queue);
void magma_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                 magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloatComplex_ptr dB, size_t dB_offset, magma_int_t lddb, magma_queue_t queue);
void magma_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                 magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDoubleComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                 magma_queue_t queue);

/** Solves op(A) X = alpha B (Left) or X op(A) = alpha B (Right), likewise. X replaces B. */
void magma_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                 magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr dA,
                 size_t dA_offset, magma_int_t ldda, magmaFloat_ptr dB, size_t dB_offset,
                 magma_int_t lddb, magma_queue_t queue);
void magma_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                 magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr dA,
                 size_t dA_offset, magma_int_t ldda, magmaDouble_ptr dB, size_t dB_offset,
                 magma_int_t lddb, magma_queue_t queue);
void magma_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                 magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                 magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaFloatComplex_ptr dB, size_t dB_offset, magma_int_t lddb, magma_queue_t queue);
void magma_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                 magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                 magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                 magmaDoubleComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                 magma_queue_t queue);

MAGMA_END_C

#endif
