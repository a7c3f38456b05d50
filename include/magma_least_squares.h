/** @file Least squares, and QR with column pivoting.
 *
 * Each routine returns *info: 0 on success, minus the position of a bad argument, or a MAGMA_ERR_
 * code. A is m x n. lwork = -1 asks for the customary size of a host work array, in its first
 * element, though any lwork >= 1 is enough; rwork is not used. Host outputs are final on return,
 * while work on device outputs may still be in the queue.
 */
#ifndef MAGMA_LEAST_SQUARES_H
#define MAGMA_LEAST_SQUARES_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** Solves op(A) X = B for an A of full rank: in the least-squares sense if op(A) is tall, and with
 * the least norm if it is wide. trans is MagmaNoTrans or MagmaConjTrans; real routines take
 * MagmaTrans too. B is max(m, n) x nrhs, with the right-hand sides in its first rows, where X
 * replaces them. A becomes its QR (m >= n) or LQ factors, in LAPACK's layout. *info = i > 0 says
 * that the triangular factor's diagonal element i is zero, and then there is no solution in B. */
magma_int_t magma_sgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                        float* A, magma_int_t lda, float* B, magma_int_t ldb, float* work,
                        magma_int_t lwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                        double* A, magma_int_t lda, double* B, magma_int_t ldb, double* work,
                        magma_int_t lwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                        magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B,
                        magma_int_t ldb, magmaFloatComplex* work, magma_int_t lwork,
                        magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                        magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B,
                        magma_int_t ldb, magmaDoubleComplex* work, magma_int_t lwork,
                        magma_queue_t queue, magma_int_t* info);
magma_int_t magma_sgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaFloat_ptr dA, size_t dA_offset, magma_int_t ldda,
                            magmaFloat_ptr dB, size_t dB_offset, magma_int_t lddb, float* hwork,
                            magma_int_t lwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                            magmaDouble_ptr dB, size_t dB_offset, magma_int_t lddb, double* hwork,
                            magma_int_t lwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                            magmaFloatComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                            magmaFloatComplex* hwork, magma_int_t lwork, magma_queue_t queue,
                            magma_int_t* info);
magma_int_t magma_zgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                            magmaDoubleComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                            magmaDoubleComplex* hwork, magma_int_t lwork, magma_queue_t queue,
                            magma_int_t* info);

/** The least-squares solution for m >= n, with dA, tau and dT as geqrf_gpu left them. X replaces
 * the first n rows of the m x nrhs matrix B. dT holds 2 n nb + roundup(n, 32) max(nb, nrhs)
 * elements, where nb is geqrf's block size for m. */
magma_int_t magma_sgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                             magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             const float* tau, magmaFloat_const_ptr dT, size_t dT_offset,
                             magmaFloat_ptr dB, size_t dB_offset, magma_int_t lddb, float* hwork,
                             magma_int_t lwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                             magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             const double* tau, magmaDouble_const_ptr dT, size_t dT_offset,
                             magmaDouble_ptr dB, size_t dB_offset, magma_int_t lddb, double* hwork,
                             magma_int_t lwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                             magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             const magmaFloatComplex* tau, magmaFloatComplex_const_ptr dT,
                             size_t dT_offset, magmaFloatComplex_ptr dB, size_t dB_offset,
                             magma_int_t lddb, magmaFloatComplex* hwork, magma_int_t lwork,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                             magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                             const magmaDoubleComplex* tau, magmaDoubleComplex_const_ptr dT,
                             size_t dT_offset, magmaDoubleComplex_ptr dB, size_t dB_offset,
                             magma_int_t lddb, magmaDoubleComplex* hwork, magma_int_t lwork,
                             magma_queue_t queue, magma_int_t* info);

/** A P = Q R, in the layout of LAPACK's geqrf. On entry, the columns j with jpvt[j - 1] != 0 are
 * moved to the front and stay there; the others are chosen by their norms. On return, column j of
 * A P is column jpvt[j - 1] of A, counted from 1. */
magma_int_t magma_sgeqp3(magma_int_t m, magma_int_t n, float* A, magma_int_t lda, magma_int_t* jpvt,
                         float* tau, float* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dgeqp3(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
                         magma_int_t* jpvt, double* tau, double* work, magma_int_t lwork,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cgeqp3(magma_int_t m, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
                         magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex* work,
                         magma_int_t lwork, float* rwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zgeqp3(magma_int_t m, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
                         magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex* work,
                         magma_int_t lwork, double* rwork, magma_queue_t queue, magma_int_t* info);

/** The same with A and tau on the device; jpvt is a host array. dwork and drwork are not used and
 * may be null. With lwork = -1 it does nothing. */
magma_int_t magma_sgeqp3_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                             magma_int_t ldda, magma_int_t* jpvt, magmaFloat_ptr dtau,
                             size_t dtau_offset, magmaFloat_ptr dwork, size_t dwork_offset,
                             magma_int_t lwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dgeqp3_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                             magma_int_t ldda, magma_int_t* jpvt, magmaDouble_ptr dtau,
                             size_t dtau_offset, magmaDouble_ptr dwork, size_t dwork_offset,
                             magma_int_t lwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cgeqp3_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_int_t* jpvt,
                             magmaFloatComplex_ptr dtau, size_t dtau_offset,
                             magmaFloatComplex_ptr dwork, size_t dwork_offset, magma_int_t lwork,
                             magmaFloat_ptr drwork, size_t drwork_offset, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_zgeqp3_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magma_int_t* jpvt,
                             magmaDoubleComplex_ptr dtau, size_t dtau_offset,
                             magmaDoubleComplex_ptr dwork, size_t dwork_offset, magma_int_t lwork,
                             magmaDouble_ptr drwork, size_t drwork_offset, magma_queue_t queue,
                             magma_int_t* info);

/** The block size by which callers size geqp3's work array. It depends on m alone. */
magma_int_t magma_get_sgeqp3_nb(magma_int_t m);
magma_int_t magma_get_dgeqp3_nb(magma_int_t m);
magma_int_t magma_get_cgeqp3_nb(magma_int_t m);
magma_int_t magma_get_zgeqp3_nb(magma_int_t m);

/** The least-squares solution of least norm, for an A of any rank. *rank is the order of the
 * largest leading triangle of geqp3's R whose estimated condition number is at most 1 / rcond; the
 * rest of R counts as zero. B is as for gels and jpvt as for geqp3. A is overwritten. */
magma_int_t magma_sgelsy(magma_int_t m, magma_int_t n, magma_int_t nrhs, float* A, magma_int_t lda,
                         float* B, magma_int_t ldb, magma_int_t* jpvt, float rcond,
                         magma_int_t* rank, float* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dgelsy(magma_int_t m, magma_int_t n, magma_int_t nrhs, double* A, magma_int_t lda,
                         double* B, magma_int_t ldb, magma_int_t* jpvt, double rcond,
                         magma_int_t* rank, double* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_cgelsy(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
                         magma_int_t lda, magmaFloatComplex* B, magma_int_t ldb, magma_int_t* jpvt,
                         float rcond, magma_int_t* rank, magmaFloatComplex* work, magma_int_t lwork,
                         float* rwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zgelsy(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
                         magma_int_t lda, magmaDoubleComplex* B, magma_int_t ldb, magma_int_t* jpvt,
                         double rcond, magma_int_t* rank, magmaDoubleComplex* work,
                         magma_int_t lwork, double* rwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_sgelsy_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magmaFloat_ptr dB,
                             size_t dB_offset, magma_int_t lddb, magma_int_t* jpvt, float rcond,
                             magma_int_t* rank, float* hwork, magma_int_t lwork,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dgelsy_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magmaDouble_ptr dB,
                             size_t dB_offset, magma_int_t lddb, magma_int_t* jpvt, double rcond,
                             magma_int_t* rank, double* hwork, magma_int_t lwork,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cgelsy_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                             magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaFloatComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                             magma_int_t* jpvt, float rcond, magma_int_t* rank,
                             magmaFloatComplex* hwork, magma_int_t lwork, float* rwork,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zgelsy_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                             magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaDoubleComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                             magma_int_t* jpvt, double rcond, magma_int_t* rank,
                             magmaDoubleComplex* hwork, magma_int_t lwork, double* rwork,
                             magma_queue_t queue, magma_int_t* info);

MAGMA_END_C

#endif
