/** @file Hermitian positive definite systems, and inverses of triangles.
 *
 * Each routine returns *info: 0 on success, minus the position of a bad argument, a MAGMA_ERR_
 * code, or i > 0 as it says below. A is n x n, and only its `uplo` triangle is used or changed.
 * Routines on host arrays wait for their results. `queues` is an array of two on one device.
 */
#ifndef MAGMA_CHOLESKY_H
#define MAGMA_CHOLESKY_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** A = L L^H (Lower) or U^H U (Upper), in place. Waits. *info is i > 0 if the leading minor of
 * order i is not positive definite. potrf2_gpu is the same as potrf_gpu. */
magma_int_t magma_spotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                             magma_int_t ldda, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                             magma_int_t ldda, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_zpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_spotrf2_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                              magma_int_t ldda, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dpotrf2_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA,
                              size_t dA_offset, magma_int_t ldda, magma_queue_t* queues,
                              magma_int_t* info);
magma_int_t magma_cpotrf2_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
                              size_t dA_offset, magma_int_t ldda, magma_queue_t* queues,
                              magma_int_t* info);
magma_int_t magma_zpotrf2_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr dA,
                              size_t dA_offset, magma_int_t ldda, magma_queue_t* queues,
                              magma_int_t* info);
magma_int_t magma_spotrf(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dpotrf(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_cpotrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zpotrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);

/** Solves A X = B with potrf's factor. X replaces B, which is n x nrhs. potrs_gpu only enqueues. */
magma_int_t magma_spotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaFloat_ptr dB, size_t dB_offset, magma_int_t lddb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaDouble_ptr dB, size_t dB_offset, magma_int_t lddb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaFloatComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaDoubleComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_spotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, const float* A,
                         magma_int_t lda, float* B, magma_int_t ldb, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dpotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, const double* A,
                         magma_int_t lda, double* B, magma_int_t ldb, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_cpotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                         const magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B,
                         magma_int_t ldb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zpotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                         const magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B,
                         magma_int_t ldb, magma_queue_t queue, magma_int_t* info);

/** potrf, then potrs if it succeeded. */
magma_int_t magma_sposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr dA,
                            size_t dA_offset, magma_int_t ldda, magmaFloat_ptr dB, size_t dB_offset,
                            magma_int_t lddb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr dA,
                            size_t dA_offset, magma_int_t ldda, magmaDouble_ptr dB,
                            size_t dB_offset, magma_int_t lddb, magma_queue_t queue,
                            magma_int_t* info);
magma_int_t magma_cposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                            magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                            magmaFloatComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                            magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                            magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                            magmaDoubleComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                            magma_queue_t queue, magma_int_t* info);
magma_int_t magma_sposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* A,
                        magma_int_t lda, float* B, magma_int_t ldb, magma_queue_t* queues,
                        magma_int_t* info);
magma_int_t magma_dposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* A,
                        magma_int_t lda, double* B, magma_int_t ldb, magma_queue_t* queues,
                        magma_int_t* info);
magma_int_t magma_cposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
                        magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb,
                        magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
                        magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb,
                        magma_queue_t* queues, magma_int_t* info);

/** Replaces potrf's factor by the same triangle of the inverse. If the factor's diagonal element i
 * is zero, *info is i and nothing changes. potri_gpu waits for *info, and enqueues the rest on the
 * first queue. */
magma_int_t magma_spotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                             magma_int_t ldda, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                             magma_int_t ldda, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_cpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_queue_t* queues,
                             magma_int_t* info);
magma_int_t magma_zpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_queue_t* queues,
                             magma_int_t* info);
magma_int_t magma_spotri(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dpotri(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_cpotri(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zpotri(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);

/** Inverts a triangular matrix in place, with *info and waiting as in potri. A unit diagonal is
 * neither used nor changed. */
magma_int_t magma_strtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloat_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_queue_t* queues,
                             magma_int_t* info);
magma_int_t magma_dtrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
                             magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_ctrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
                             magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_ztrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
                             magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_strtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, float* A,
                         magma_int_t lda, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dtrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, double* A,
                         magma_int_t lda, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_ctrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloatComplex* A,
                         magma_int_t lda, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_ztrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDoubleComplex* A,
                         magma_int_t lda, magma_queue_t* queues, magma_int_t* info);

/** Replaces L by the lower triangle of L^H L, or U by the upper triangle of U U^H. lauum_gpu only
 * enqueues. */
magma_int_t magma_slauum_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                             magma_int_t ldda, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dlauum_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                             magma_int_t ldda, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_clauum_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_zlauum_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_slauum(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dlauum(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_clauum(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zlauum(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
                         magma_queue_t* queues, magma_int_t* info);

/** The block size by which callers lay out a matrix of order n. It depends on n alone. */
magma_int_t magma_get_spotrf_nb(magma_int_t n);
magma_int_t magma_get_dpotrf_nb(magma_int_t n);
magma_int_t magma_get_cpotrf_nb(magma_int_t n);
magma_int_t magma_get_zpotrf_nb(magma_int_t n);

MAGMA_END_C

#endif
