/** @file Hermitian positive definite systems.
 *
 * Each routine returns *info: 0 on success, minus the position of a bad argument, a MAGMA_ERR_
 * code, or i > 0 when the leading minor of order i is not positive definite.
 */
#ifndef MAGMA_CHOLESKY_H
#define MAGMA_CHOLESKY_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** A = L L^H (Lower) or U^H U (Upper), in the `uplo` triangle of the n x n matrix A. Waits. */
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

/** Solves A X = B with potrf's factor. X replaces B, which is n x nrhs. Only enqueues. */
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

/** The block size by which callers lay out a matrix of order n. It depends on n alone. */
magma_int_t magma_get_spotrf_nb(magma_int_t n);
magma_int_t magma_get_dpotrf_nb(magma_int_t n);
magma_int_t magma_get_cpotrf_nb(magma_int_t n);
magma_int_t magma_get_zpotrf_nb(magma_int_t n);

MAGMA_END_C

#endif
