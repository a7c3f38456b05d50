/** @file The QR, LQ and QL factorizations of an m x n matrix.
 *
 * Q is a product of k = min(m, n) reflectors H_i = I - tau_i v_i v_i^H, as in LAPACK, and the
 * diagonal of R or L is real. A routine with `tau` on the host waits for its result. `work` only
 * answers a query (lwork = -1) in its first element. Each routine returns *info: 0 on success,
 * minus the position of a bad argument, or a MAGMA_ERR_ code.
 */
#ifndef MAGMA_QR_H
#define MAGMA_QR_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** A = Q R. R replaces A's upper triangle, and column i holds v_i below its one, which is on the
 * diagonal. Q = H_1 ... H_k. lwork >= n. */
magma_int_t magma_sgeqrf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, float* tau,
                         float* work, magma_int_t lwork, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dgeqrf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda, double* tau,
                         double* work, magma_int_t lwork, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_cgeqrf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
                         magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zgeqrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
                         magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
                         magma_queue_t* queues, magma_int_t* info);

/** geqrf on a matrix on the device. The two names are one routine. */
magma_int_t magma_sgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                              magma_int_t ldda, float* tau, magma_queue_t* queues,
                              magma_int_t* info);
magma_int_t magma_dgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                              magma_int_t ldda, double* tau, magma_queue_t* queues,
                              magma_int_t* info);
magma_int_t magma_cgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr dA,
                              size_t dA_offset, magma_int_t ldda, magmaFloatComplex* tau,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr dA,
                              size_t dA_offset, magma_int_t ldda, magmaDoubleComplex* tau,
                              magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_sgeqrf2_2q_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                                 magma_int_t ldda, float* tau, magma_queue_t* queues,
                                 magma_int_t* info);
magma_int_t magma_dgeqrf2_2q_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                                 magma_int_t ldda, double* tau, magma_queue_t* queues,
                                 magma_int_t* info);
magma_int_t magma_cgeqrf2_2q_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr dA,
                                 size_t dA_offset, magma_int_t ldda, magmaFloatComplex* tau,
                                 magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zgeqrf2_2q_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr dA,
                                 size_t dA_offset, magma_int_t ldda, magmaDoubleComplex* tau,
                                 magma_queue_t* queues, magma_int_t* info);

/** geqrf in the layout that geqrs_gpu and unmqr_gpu take, which is not LAPACK's.
 *
 * With nb = magma_get_?geqrf_nb(m), dT holds (2 k + magma_roundup(n, 32)) nb elements. For each
 * panel of nb columns but the last, starting at column i from 0:
 * - its diagonal block in dA holds the ones and zeros of its reflectors, not R;
 * - its upper triangular T, with H_(i+1) ... H_(i+nb) = I - V T V^H, is at dT[i nb];
 * - the inverse of R's diagonal block is at dT[(k + i) nb]. It is not finite if that is singular.
 *
 * Both are nb x nb, with leading dimension nb and zeros below the diagonal.
 */
magma_int_t magma_sgeqrf_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                             magma_int_t ldda, float* tau, magmaFloat_ptr dT, size_t dT_offset,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dgeqrf_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                             magma_int_t ldda, double* tau, magmaDouble_ptr dT, size_t dT_offset,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cgeqrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magmaFloatComplex* tau,
                             magmaFloatComplex_ptr dT, size_t dT_offset, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_zgeqrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magmaDoubleComplex* tau,
                             magmaDoubleComplex_ptr dT, size_t dT_offset, magma_queue_t queue,
                             magma_int_t* info);

/** A = (I - V T V^H) R for m >= n. V, with its ones and zeros, replaces A. dT and dR are n x n with
 * leading dimension n; dR's lower triangle is left alone. dwork is not used, and may be null. Only
 * enqueues. */
magma_int_t magma_sgeqr2x3_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                               magma_int_t ldda, magmaFloat_ptr dtau, size_t dtau_offset,
                               magmaFloat_ptr dT, size_t dT_offset, magmaFloat_ptr dR,
                               size_t dR_offset, magmaFloat_ptr dwork, size_t dwork_offset,
                               magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dgeqr2x3_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                               magma_int_t ldda, magmaDouble_ptr dtau, size_t dtau_offset,
                               magmaDouble_ptr dT, size_t dT_offset, magmaDouble_ptr dR,
                               size_t dR_offset, magmaDouble_ptr dwork, size_t dwork_offset,
                               magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cgeqr2x3_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr dA,
                               size_t dA_offset, magma_int_t ldda, magmaFloatComplex_ptr dtau,
                               size_t dtau_offset, magmaFloatComplex_ptr dT, size_t dT_offset,
                               magmaFloatComplex_ptr dR, size_t dR_offset, magmaFloat_ptr dwork,
                               size_t dwork_offset, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zgeqr2x3_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr dA,
                               size_t dA_offset, magma_int_t ldda, magmaDoubleComplex_ptr dtau,
                               size_t dtau_offset, magmaDoubleComplex_ptr dT, size_t dT_offset,
                               magmaDoubleComplex_ptr dR, size_t dR_offset, magmaDouble_ptr dwork,
                               size_t dwork_offset, magma_queue_t queue, magma_int_t* info);

/** A = L Q. L replaces A's lower triangle, and row i holds v_i^H after its one, which is on the
 * diagonal. Q = H_k^H ... H_1^H. lwork >= m. */
magma_int_t magma_sgelqf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, float* tau,
                         float* work, magma_int_t lwork, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dgelqf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda, double* tau,
                         double* work, magma_int_t lwork, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_cgelqf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
                         magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zgelqf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
                         magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_sgelqf_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                             magma_int_t ldda, float* tau, float* work, magma_int_t lwork,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dgelqf_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                             magma_int_t ldda, double* tau, double* work, magma_int_t lwork,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cgelqf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magmaFloatComplex* tau,
                             magmaFloatComplex* work, magma_int_t lwork, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_zgelqf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magmaDoubleComplex* tau,
                             magmaDoubleComplex* work, magma_int_t lwork, magma_queue_t queue,
                             magma_int_t* info);

/** A = Q L. L replaces what is on and below the diagonal that ends in A's last element, and column
 * n - k + i holds v_i above its one, which is on that diagonal. Q = H_k ... H_1. lwork >= n. */
magma_int_t magma_sgeqlf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, float* tau,
                         float* work, magma_int_t lwork, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_dgeqlf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda, double* tau,
                         double* work, magma_int_t lwork, magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_cgeqlf(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
                         magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
                         magma_queue_t* queues, magma_int_t* info);
magma_int_t magma_zgeqlf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
                         magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
                         magma_queue_t* queues, magma_int_t* info);

/** The block sizes by which callers size dT and work arrays. They are the same on every device. */
magma_int_t magma_get_sgeqrf_nb(magma_int_t m);
magma_int_t magma_get_dgeqrf_nb(magma_int_t m);
magma_int_t magma_get_cgeqrf_nb(magma_int_t m);
magma_int_t magma_get_zgeqrf_nb(magma_int_t m);
magma_int_t magma_get_sgelqf_nb(magma_int_t m);
magma_int_t magma_get_dgelqf_nb(magma_int_t m);
magma_int_t magma_get_cgelqf_nb(magma_int_t m);
magma_int_t magma_get_zgelqf_nb(magma_int_t m);
magma_int_t magma_get_sgeqlf_nb(magma_int_t m);
magma_int_t magma_get_dgeqlf_nb(magma_int_t m);
magma_int_t magma_get_cgeqlf_nb(magma_int_t m);
magma_int_t magma_get_zgeqlf_nb(magma_int_t m);

MAGMA_END_C

#endif
