/** @file Products of Householder reflectors: applying Q, and forming it.
 *
 * Each routine returns *info: 0 on success, minus the position of a bad argument, or a MAGMA_ERR_
 * code. trans is MagmaNoTrans or MagmaConjTrans; real routines take MagmaTrans too. lwork = -1 asks
 * for the size of the work array, in its first element. Routines on host arrays wait; the others
 * may leave work in the queue.
 */
#ifndef MAGMA_REFLECTORS_H
#define MAGMA_REFLECTORS_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** C = op(H) C (Left) or C op(H) (Right) for the m x n matrix C, where H = I - V T V^H
 * (Columnwise) or I - V^H T V (Rowwise). V holds k reflectors with their ones and zeros. T is upper
 * triangular (Forward) or lower triangular (Backward). dwork is ldwork x k, with ldwork at least n
 * (Left) or m (Right). Returns 0 or an error code. Only enqueues. */
magma_int_t magma_slarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
                             magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k,
                             magmaFloat_const_ptr dV, size_t dV_offset, magma_int_t lddv,
                             magmaFloat_const_ptr dT, size_t dT_offset, magma_int_t lddt,
                             magmaFloat_ptr dC, size_t dC_offset, magma_int_t lddc,
                             magmaFloat_ptr dwork, size_t dwork_offset, magma_int_t ldwork,
                             magma_queue_t queue);
magma_int_t magma_dlarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
                             magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k,
                             magmaDouble_const_ptr dV, size_t dV_offset, magma_int_t lddv,
                             magmaDouble_const_ptr dT, size_t dT_offset, magma_int_t lddt,
                             magmaDouble_ptr dC, size_t dC_offset, magma_int_t lddc,
                             magmaDouble_ptr dwork, size_t dwork_offset, magma_int_t ldwork,
                             magma_queue_t queue);
magma_int_t magma_clarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
                             magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k,
                             magmaFloatComplex_const_ptr dV, size_t dV_offset, magma_int_t lddv,
                             magmaFloatComplex_const_ptr dT, size_t dT_offset, magma_int_t lddt,
                             magmaFloatComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                             magmaFloatComplex_ptr dwork, size_t dwork_offset, magma_int_t ldwork,
                             magma_queue_t queue);
magma_int_t magma_zlarfb_gpu(magma_side_t side, magma_trans_t trans, magma_direct_t direct,
                             magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k,
                             magmaDoubleComplex_const_ptr dV, size_t dV_offset, magma_int_t lddv,
                             magmaDoubleComplex_const_ptr dT, size_t dT_offset, magma_int_t lddt,
                             magmaDoubleComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                             magmaDoubleComplex_ptr dwork, size_t dwork_offset, magma_int_t ldwork,
                             magma_queue_t queue);

/** C = op(Q) C (Left) or C op(Q) (Right) for the m x n matrix C, where Q is the product of the k
 * reflectors that geqrf (unmqr), gelqf (unmlq) or geqlf (unmql) left in A. lwork is at least n
 * (Left) or m (Right). */
magma_int_t magma_sormqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const float* A, magma_int_t lda, const float* tau, float* C,
                         magma_int_t ldc, float* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dormqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const double* A, magma_int_t lda, const double* tau,
                         double* C, magma_int_t ldc, double* work, magma_int_t lwork,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const magmaFloatComplex* A, magma_int_t lda,
                         const magmaFloatComplex* tau, magmaFloatComplex* C, magma_int_t ldc,
                         magmaFloatComplex* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_zunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const magmaDoubleComplex* A, magma_int_t lda,
                         const magmaDoubleComplex* tau, magmaDoubleComplex* C, magma_int_t ldc,
                         magmaDoubleComplex* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_sormlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const float* A, magma_int_t lda, const float* tau, float* C,
                         magma_int_t ldc, float* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dormlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const double* A, magma_int_t lda, const double* tau,
                         double* C, magma_int_t ldc, double* work, magma_int_t lwork,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cunmlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const magmaFloatComplex* A, magma_int_t lda,
                         const magmaFloatComplex* tau, magmaFloatComplex* C, magma_int_t ldc,
                         magmaFloatComplex* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_zunmlq(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const magmaDoubleComplex* A, magma_int_t lda,
                         const magmaDoubleComplex* tau, magmaDoubleComplex* C, magma_int_t ldc,
                         magmaDoubleComplex* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_sormql(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const float* A, magma_int_t lda, const float* tau, float* C,
                         magma_int_t ldc, float* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dormql(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const double* A, magma_int_t lda, const double* tau,
                         double* C, magma_int_t ldc, double* work, magma_int_t lwork,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cunmql(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const magmaFloatComplex* A, magma_int_t lda,
                         const magmaFloatComplex* tau, magmaFloatComplex* C, magma_int_t ldc,
                         magmaFloatComplex* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_zunmql(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                         magma_int_t k, const magmaDoubleComplex* A, magma_int_t lda,
                         const magmaDoubleComplex* tau, magmaDoubleComplex* C, magma_int_t ldc,
                         magmaDoubleComplex* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);

/** unmqr on the device, with dA, tau, dT and nb as geqrf_gpu left them. tau is a host array. A
 * query answers (m - k + nb)(n + 2 nb) for Left, and the same with m and n exchanged for Right;
 * unmqr's lwork is enough. */
magma_int_t magma_sormqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                             magma_int_t k, magmaFloat_const_ptr dA, size_t dA_offset,
                             magma_int_t ldda, const float* tau, magmaFloat_ptr dC,
                             size_t dC_offset, magma_int_t lddc, float* hwork, magma_int_t lwork,
                             magmaFloat_const_ptr dT, size_t dT_offset, magma_int_t nb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dormqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                             magma_int_t k, magmaDouble_const_ptr dA, size_t dA_offset,
                             magma_int_t ldda, const double* tau, magmaDouble_ptr dC,
                             size_t dC_offset, magma_int_t lddc, double* hwork, magma_int_t lwork,
                             magmaDouble_const_ptr dT, size_t dT_offset, magma_int_t nb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cunmqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                             magma_int_t k, magmaFloatComplex_const_ptr dA, size_t dA_offset,
                             magma_int_t ldda, const magmaFloatComplex* tau,
                             magmaFloatComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                             magmaFloatComplex* hwork, magma_int_t lwork,
                             magmaFloatComplex_const_ptr dT, size_t dT_offset, magma_int_t nb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zunmqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                             magma_int_t k, magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                             magma_int_t ldda, const magmaDoubleComplex* tau,
                             magmaDoubleComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                             magmaDoubleComplex* hwork, magma_int_t lwork,
                             magmaDoubleComplex_const_ptr dT, size_t dT_offset, magma_int_t nb,
                             magma_queue_t queue, magma_int_t* info);

/** The same after geqrf2_gpu. wA, a host copy of A, is not read and may be null. */
magma_int_t magma_sormqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                              magma_int_t k, magmaFloat_const_ptr dA, size_t dA_offset,
                              magma_int_t ldda, const float* tau, magmaFloat_ptr dC,
                              size_t dC_offset, magma_int_t lddc, const float* wA, magma_int_t ldwa,
                              magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dormqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                              magma_int_t k, magmaDouble_const_ptr dA, size_t dA_offset,
                              magma_int_t ldda, const double* tau, magmaDouble_ptr dC,
                              size_t dC_offset, magma_int_t lddc, const double* wA,
                              magma_int_t ldwa, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cunmqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                              magma_int_t k, magmaFloatComplex_const_ptr dA, size_t dA_offset,
                              magma_int_t ldda, const magmaFloatComplex* tau,
                              magmaFloatComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                              const magmaFloatComplex* wA, magma_int_t ldwa, magma_queue_t queue,
                              magma_int_t* info);
magma_int_t magma_zunmqr2_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                              magma_int_t k, magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                              magma_int_t ldda, const magmaDoubleComplex* tau,
                              magmaDoubleComplex_ptr dC, size_t dC_offset, magma_int_t lddc,
                              const magmaDoubleComplex* wA, magma_int_t ldwa, magma_queue_t queue,
                              magma_int_t* info);

/** Replaces the m x n matrix A by the first n columns of Q, the product of the k reflectors below
 * its diagonal; m >= n >= k. Either layout of the QR factorization will do, since dT and nb are not
 * read. tau is a host array. */
magma_int_t magma_sorgqr(magma_int_t m, magma_int_t n, magma_int_t k, float* A, magma_int_t lda,
                         const float* tau, magmaFloat_const_ptr dT, size_t dT_offset,
                         magma_int_t nb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dorgqr(magma_int_t m, magma_int_t n, magma_int_t k, double* A, magma_int_t lda,
                         const double* tau, magmaDouble_const_ptr dT, size_t dT_offset,
                         magma_int_t nb, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cungqr(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex* A,
                         magma_int_t lda, const magmaFloatComplex* tau,
                         magmaFloatComplex_const_ptr dT, size_t dT_offset, magma_int_t nb,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zungqr(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex* A,
                         magma_int_t lda, const magmaDoubleComplex* tau,
                         magmaDoubleComplex_const_ptr dT, size_t dT_offset, magma_int_t nb,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_sorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, float* A, magma_int_t lda,
                          const float* tau, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, double* A, magma_int_t lda,
                          const double* tau, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex* A,
                          magma_int_t lda, const magmaFloatComplex* tau, magma_queue_t queue,
                          magma_int_t* info);
magma_int_t magma_zungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex* A,
                          magma_int_t lda, const magmaDoubleComplex* tau, magma_queue_t queue,
                          magma_int_t* info);
magma_int_t magma_sorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloat_ptr dA,
                             size_t dA_offset, magma_int_t ldda, const float* tau,
                             magmaFloat_const_ptr dT, size_t dT_offset, magma_int_t nb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaDouble_ptr dA,
                             size_t dA_offset, magma_int_t ldda, const double* tau,
                             magmaDouble_const_ptr dT, size_t dT_offset, magma_int_t nb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, const magmaFloatComplex* tau,
                             magmaFloatComplex_const_ptr dT, size_t dT_offset, magma_int_t nb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex_ptr dA,
                             size_t dA_offset, magma_int_t ldda, const magmaDoubleComplex* tau,
                             magmaDoubleComplex_const_ptr dT, size_t dT_offset, magma_int_t nb,
                             magma_queue_t queue, magma_int_t* info);

/** Replaces the m x n matrix A by the first m rows of Q, from the k reflectors that gelqf left in
 * it; n >= m >= k. lwork is at least m. */
magma_int_t magma_sorglq(magma_int_t m, magma_int_t n, magma_int_t k, float* A, magma_int_t lda,
                         const float* tau, float* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dorglq(magma_int_t m, magma_int_t n, magma_int_t k, double* A, magma_int_t lda,
                         const double* tau, double* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_cunglq(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex* A,
                         magma_int_t lda, const magmaFloatComplex* tau, magmaFloatComplex* work,
                         magma_int_t lwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zunglq(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex* A,
                         magma_int_t lda, const magmaDoubleComplex* tau, magmaDoubleComplex* work,
                         magma_int_t lwork, magma_queue_t queue, magma_int_t* info);

MAGMA_END_C

#endif
