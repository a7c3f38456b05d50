/**
 * @file Factorizations of a matrix that is dealt out to several buffers and devices.
 *
 * dA lists P buffers: ngpu for _mgpu, and nsub * ngpu for _msub. Buffer p is on device p mod ngpu,
 * whose queues are queues[2 g] and queues[2 g + 1] for device g. All are of one context. Block j of
 * nb columns is local block j / P of buffer j mod P, and a buffer that gets no block may be NULL.
 * dA_offset applies to each buffer.
 *
 * The results are LAPACK's, dealt out as the input was. ipiv and tau are host arrays for the whole
 * matrix. The routines wait for all their work.
 */
#ifndef MAGMA_DISTRIBUTED_H
#define MAGMA_DISTRIBUTED_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * P A = L U, with nb = magma_get_?getrf_nb(m) and ldda >= m. info is -1 if n > nb and there are
 * more buffers than blocks.
 */
magma_int_t magma_sgetrf_mgpu(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaFloat_ptr* dA,
                              size_t dA_offset, magma_int_t ldda, magma_int_t* ipiv,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dgetrf_mgpu(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaDouble_ptr* dA,
                              size_t dA_offset, magma_int_t ldda, magma_int_t* ipiv,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_cgetrf_mgpu(magma_int_t ngpu, magma_int_t m, magma_int_t n,
                              magmaFloatComplex_ptr* dA, size_t dA_offset, magma_int_t ldda,
                              magma_int_t* ipiv, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zgetrf_mgpu(magma_int_t ngpu, magma_int_t m, magma_int_t n,
                              magmaDoubleComplex_ptr* dA, size_t dA_offset, magma_int_t ldda,
                              magma_int_t* ipiv, magma_queue_t* queues, magma_int_t* info);

/**
 * The same. With MagmaNoTrans each buffer is transposed: row i of local column c is at c + i ldda,
 * and ldda is at least the largest number of local columns; clMAGMA's callers round that up to 32.
 * Any other trans means getrf_mgpu's layout.
 */
magma_int_t magma_sgetrf_msub(magma_trans_t trans, magma_int_t nsub, magma_int_t ngpu,
                              magma_int_t m, magma_int_t n, magmaFloat_ptr* dA, size_t dA_offset,
                              magma_int_t ldda, magma_int_t* ipiv, magma_queue_t* queues,
                              magma_int_t* info);
magma_int_t magma_dgetrf_msub(magma_trans_t trans, magma_int_t nsub, magma_int_t ngpu,
                              magma_int_t m, magma_int_t n, magmaDouble_ptr* dA, size_t dA_offset,
                              magma_int_t ldda, magma_int_t* ipiv, magma_queue_t* queues,
                              magma_int_t* info);
magma_int_t magma_cgetrf_msub(magma_trans_t trans, magma_int_t nsub, magma_int_t ngpu,
                              magma_int_t m, magma_int_t n, magmaFloatComplex_ptr* dA,
                              size_t dA_offset, magma_int_t ldda, magma_int_t* ipiv,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zgetrf_msub(magma_trans_t trans, magma_int_t nsub, magma_int_t ngpu,
                              magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr* dA,
                              size_t dA_offset, magma_int_t ldda, magma_int_t* ipiv,
                              magma_queue_t* queues, magma_int_t* info);

/**
 * A = U^H U or L L^H, with nb = magma_get_?potrf_nb(n). MagmaLower deals out block rows, and ldda
 * then need only cover the rows of buffer 0.
 */
magma_int_t magma_spotrf_mgpu(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
                              magmaFloat_ptr* dA, size_t dA_offset, magma_int_t ldda,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dpotrf_mgpu(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
                              magmaDouble_ptr* dA, size_t dA_offset, magma_int_t ldda,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_cpotrf_mgpu(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
                              magmaFloatComplex_ptr* dA, size_t dA_offset, magma_int_t ldda,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zpotrf_mgpu(magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
                              magmaDoubleComplex_ptr* dA, size_t dA_offset, magma_int_t ldda,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_spotrf_msub(magma_int_t nsub, magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
                              magmaFloat_ptr* dA, size_t dA_offset, magma_int_t ldda,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dpotrf_msub(magma_int_t nsub, magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
                              magmaDouble_ptr* dA, size_t dA_offset, magma_int_t ldda,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_cpotrf_msub(magma_int_t nsub, magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
                              magmaFloatComplex_ptr* dA, size_t dA_offset, magma_int_t ldda,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zpotrf_msub(magma_int_t nsub, magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
                              magmaDoubleComplex_ptr* dA, size_t dA_offset, magma_int_t ldda,
                              magma_queue_t* queues, magma_int_t* info);

/** A = Q R in LAPACK's layout, with nb = magma_get_?geqrf_nb(m) and ldda >= m. */
magma_int_t magma_sgeqrf2_mgpu(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaFloat_ptr* dA,
                               magma_int_t ldda, float* tau, magma_queue_t* queues,
                               magma_int_t* info);
magma_int_t magma_dgeqrf2_mgpu(magma_int_t ngpu, magma_int_t m, magma_int_t n, magmaDouble_ptr* dA,
                               magma_int_t ldda, double* tau, magma_queue_t* queues,
                               magma_int_t* info);
magma_int_t magma_cgeqrf2_mgpu(magma_int_t ngpu, magma_int_t m, magma_int_t n,
                               magmaFloatComplex_ptr* dA, magma_int_t ldda, magmaFloatComplex* tau,
                               magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zgeqrf2_mgpu(magma_int_t ngpu, magma_int_t m, magma_int_t n,
                               magmaDoubleComplex_ptr* dA, magma_int_t ldda,
                               magmaDoubleComplex* tau, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_sgeqrf_msub(magma_int_t nsub, magma_int_t ngpu, magma_int_t m, magma_int_t n,
                              magmaFloat_ptr* dA, magma_int_t ldda, float* tau,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dgeqrf_msub(magma_int_t nsub, magma_int_t ngpu, magma_int_t m, magma_int_t n,
                              magmaDouble_ptr* dA, magma_int_t ldda, double* tau,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_cgeqrf_msub(magma_int_t nsub, magma_int_t ngpu, magma_int_t m, magma_int_t n,
                              magmaFloatComplex_ptr* dA, magma_int_t ldda, magmaFloatComplex* tau,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zgeqrf_msub(magma_int_t nsub, magma_int_t ngpu, magma_int_t m, magma_int_t n,
                              magmaDoubleComplex_ptr* dA, magma_int_t ldda, magmaDoubleComplex* tau,
                              magma_queue_t* queues, magma_int_t* info);

#ifdef __cplusplus
}
#endif

#endif
