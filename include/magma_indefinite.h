/** @file Hermitian and symmetric systems that need not be definite.
 *
 * Each routine returns *info: 0 on success, minus the position of a bad argument, a MAGMA_ERR_
 * code, or i > 0 as it says below. A is n x n, and only its `uplo` triangle is used or changed. For
 * the complex symmetric routines, csy and zsy, read ^T for ^H. ipiv is on the host. Routines on
 * host arrays wait for their results. `queues` is an array of two on one device.
 */
#ifndef MAGMA_INDEFINITE_H
#define MAGMA_INDEFINITE_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** A = L D L^H (Lower) or U D U^H (Upper) by Bunch and Kaufman's pivoting. A and the n elements of
 * ipiv end as LAPACK's hetrs or sytrs takes them. Waits. *info is i > 0 if D(i, i) is the first
 * pivot that is zero or NaN; the factorization still goes to its end. */
magma_int_t magma_ssytrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                             magma_int_t ldda, magma_int_t* ipiv, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_dsytrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                             magma_int_t ldda, magma_int_t* ipiv, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_chetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_int_t* ipiv,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_int_t* ipiv,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_csytrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_int_t* ipiv,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zsytrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_int_t* ipiv,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_ssytrf(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
                         magma_int_t* ipiv, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dsytrf(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
                         magma_int_t* ipiv, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_chetrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
                         magma_int_t* ipiv, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhetrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
                         magma_int_t* ipiv, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_csytrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
                         magma_int_t* ipiv, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zsytrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
                         magma_int_t* ipiv, magma_queue_t queue, magma_int_t* info);

/** Solves A X = B with hetrf's results, or LAPACK's. X replaces B, which is n x nrhs. Reads ipiv
 * before it returns, and only enqueues. */
magma_int_t magma_ssytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             const magma_int_t* ipiv, magmaFloat_ptr dB, size_t dB_offset,
                             magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dsytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             const magma_int_t* ipiv, magmaDouble_ptr dB, size_t dB_offset,
                             magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_chetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             const magma_int_t* ipiv, magmaFloatComplex_ptr dB, size_t dB_offset,
                             magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             const magma_int_t* ipiv, magmaDoubleComplex_ptr dB, size_t dB_offset,
                             magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_csytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             const magma_int_t* ipiv, magmaFloatComplex_ptr dB, size_t dB_offset,
                             magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zsytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             const magma_int_t* ipiv, magmaDoubleComplex_ptr dB, size_t dB_offset,
                             magma_int_t lddb, magma_queue_t queue, magma_int_t* info);

/** hetrf, then hetrs if *info is 0. */
magma_int_t magma_ssysv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr dA,
                            size_t dA_offset, magma_int_t ldda, magma_int_t* ipiv,
                            magmaFloat_ptr dB, size_t dB_offset, magma_int_t lddb,
                            magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dsysv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr dA,
                            size_t dA_offset, magma_int_t ldda, magma_int_t* ipiv,
                            magmaDouble_ptr dB, size_t dB_offset, magma_int_t lddb,
                            magma_queue_t queue, magma_int_t* info);
magma_int_t magma_chesv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                            magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                            magma_int_t* ipiv, magmaFloatComplex_ptr dB, size_t dB_offset,
                            magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhesv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                            magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                            magma_int_t* ipiv, magmaDoubleComplex_ptr dB, size_t dB_offset,
                            magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_csysv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                            magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                            magma_int_t* ipiv, magmaFloatComplex_ptr dB, size_t dB_offset,
                            magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zsysv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                            magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                            magma_int_t* ipiv, magmaDoubleComplex_ptr dB, size_t dB_offset,
                            magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_ssysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* A,
                        magma_int_t lda, magma_int_t* ipiv, float* B, magma_int_t ldb,
                        magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dsysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* A,
                        magma_int_t lda, magma_int_t* ipiv, double* B, magma_int_t ldb,
                        magma_queue_t queue, magma_int_t* info);
magma_int_t magma_chesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
                        magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t ldb,
                        magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
                        magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t ldb,
                        magma_queue_t queue, magma_int_t* info);
magma_int_t magma_csysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
                        magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex* B, magma_int_t ldb,
                        magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zsysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
                        magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex* B, magma_int_t ldb,
                        magma_queue_t queue, magma_int_t* info);

/** A = L D L^H (Lower) or U^H D U (Upper) without pivoting, which is stable only for such matrices
 * as definite or diagonally dominant ones. D is real and takes the diagonal; the triangle's ones
 * are not stored. Waits. *info is i > 0 if D(i, i) is the first pivot that is zero or NaN; the
 * factor is then valid only before it. */
magma_int_t magma_ssytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA,
                                   size_t dA_offset, magma_int_t ldda, magma_queue_t* queues,
                                   magma_int_t* info);
magma_int_t magma_dsytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA,
                                   size_t dA_offset, magma_int_t ldda, magma_queue_t* queues,
                                   magma_int_t* info);
magma_int_t magma_chetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
                                   size_t dA_offset, magma_int_t ldda, magma_queue_t* queues,
                                   magma_int_t* info);
magma_int_t magma_zhetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr dA,
                                   size_t dA_offset, magma_int_t ldda, magma_queue_t* queues,
                                   magma_int_t* info);
magma_int_t magma_ssytrf_nopiv(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
                               magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dsytrf_nopiv(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
                               magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_chetrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
                               magma_int_t lda, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zhetrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A,
                               magma_int_t lda, magma_queue_t* queues, magma_int_t* info);

/** Solves A X = B with hetrf_nopiv's factor. X replaces B, which is n x nrhs. Only enqueues. */
magma_int_t magma_ssytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                   magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                                   magmaFloat_ptr dB, size_t dB_offset, magma_int_t lddb,
                                   magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dsytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                   magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                                   magmaDouble_ptr dB, size_t dB_offset, magma_int_t lddb,
                                   magma_queue_t queue, magma_int_t* info);
magma_int_t magma_chetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                   magmaFloatComplex_const_ptr dA, size_t dA_offset,
                                   magma_int_t ldda, magmaFloatComplex_ptr dB, size_t dB_offset,
                                   magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                   magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                                   magma_int_t ldda, magmaDoubleComplex_ptr dB, size_t dB_offset,
                                   magma_int_t lddb, magma_queue_t queue, magma_int_t* info);

/** Nominal block sizes. No result or workspace depends on them. */
magma_int_t magma_get_ssytrf_nb(magma_int_t n);
magma_int_t magma_get_dsytrf_nb(magma_int_t n);
magma_int_t magma_get_chetrf_nb(magma_int_t n);
magma_int_t magma_get_zhetrf_nb(magma_int_t n);
magma_int_t magma_get_ssytrf_nopiv_nb(magma_int_t n);
magma_int_t magma_get_dsytrf_nopiv_nb(magma_int_t n);
magma_int_t magma_get_chetrf_nopiv_nb(magma_int_t n);
magma_int_t magma_get_zhetrf_nopiv_nb(magma_int_t n);

MAGMA_END_C

#endif
