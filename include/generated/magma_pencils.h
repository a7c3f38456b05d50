/* Generated from interface_opencl/routines/ by `make generate`. Do not edit. */
/** @file Parts of the spectrum of a Hermitian pencil, and batches of pencils.
 *
 * B is positive definite. The vectors have X^H B X = I, or X^H inverse(B) X = I for itype 3. The
 * work arrays are not used, so a length of 1 is enough. The answer to a query is hegvd's.
 */
#ifndef MAGMA_PENCILS_H
#define MAGMA_PENCILS_H

#include "../magma_types.h"

MAGMA_BEGIN_C

/**
 * Some or all of the eigenvalues and eigenvectors of a Hermitian pencil.
 *
 * It waits for its results.
 *
 * @param[in] itype The problem: A x = lambda B x, A B x = lambda x, or B A x = lambda x. It is 1, 2
 *   or 3.
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] range Whether all eigenvalues are wanted, those in an interval, or those with certain
 *   numbers. It is MagmaRangeAll, MagmaRangeV or MagmaRangeI.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A and B.
 * @param[in,out] A The matrix, whose first columns the vectors replace. The rest of its triangle
 *   may be destroyed. It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in,out] B The second matrix, which potrf's factor replaces. It is n by n on the host.
 * @param[in] ldb The leading dimension of B: at least 1, and at least the number of stored rows.
 * @param[in] vl For MagmaRangeV, the wanted eigenvalues are above this.
 * @param[in] vu They go up to this. It must be greater than vl.
 * @param[in] il For MagmaRangeI, the number of the first wanted eigenvalue. It must be from 1 to
 *   max(1, n).
 * @param[in] iu The number of the last. It must be from min(n, il) to n.
 * @param[out] mout How many were found. It has 1 element on the host.
 * @param[out] w Those eigenvalues, ascending, from its start. It has n elements on the host.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if A
 *   holds a NaN or an Inf, and n + i if B's leading minor of order i is not positive definite. mout
 *   is then 0.
 * @return The value of *info.
 */
magma_int_t magma_ssygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                          magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda, float* B,
                          magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu,
                          magma_int_t* mout, float* w, float* work, magma_int_t lwork,
                          magma_int_t* iwork, magma_int_t liwork, magma_queue_t queue,
                          magma_int_t* info);
magma_int_t magma_dsygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                          magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda, double* B,
                          magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
                          magma_int_t* mout, double* w, double* work, magma_int_t lwork,
                          magma_int_t* iwork, magma_int_t liwork, magma_queue_t queue,
                          magma_int_t* info);

/**
 * Some or all of the eigenvalues and eigenvectors of a Hermitian pencil.
 *
 * It waits for its results.
 *
 * @param[in] itype The problem: A x = lambda B x, A B x = lambda x, or B A x = lambda x. It is 1, 2
 *   or 3.
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] range Whether all eigenvalues are wanted, those in an interval, or those with certain
 *   numbers. It is MagmaRangeAll, MagmaRangeV or MagmaRangeI.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A and B.
 * @param[in,out] A The matrix, whose first columns the vectors replace. The rest of its triangle
 *   may be destroyed. It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in,out] B The second matrix, which potrf's factor replaces. It is n by n on the host.
 * @param[in] ldb The leading dimension of B: at least 1, and at least the number of stored rows.
 * @param[in] vl For MagmaRangeV, the wanted eigenvalues are above this.
 * @param[in] vu They go up to this. It must be greater than vl.
 * @param[in] il For MagmaRangeI, the number of the first wanted eigenvalue. It must be from 1 to
 *   max(1, n).
 * @param[in] iu The number of the last. It must be from min(n, il) to n.
 * @param[out] mout How many were found. It has 1 element on the host.
 * @param[out] w Those eigenvalues, ascending, from its start. It has n elements on the host.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] rwork A host array, whose first element gets the length to use.
 * @param[in] lrwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if A
 *   holds a NaN or an Inf, and n + i if B's leading minor of order i is not positive definite. mout
 *   is then 0.
 * @return The value of *info.
 */
magma_int_t magma_chegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                          magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A, magma_int_t lda,
                          magmaFloatComplex* B, magma_int_t ldb, float vl, float vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                          magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                          magma_int_t liwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                          magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A, magma_int_t lda,
                          magmaDoubleComplex* B, magma_int_t ldb, double vl, double vu,
                          magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                          magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                          magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                          magma_queue_t queue, magma_int_t* info);

/**
 * Some or all of the eigenvalues and eigenvectors of a Hermitian pencil.
 *
 * It waits.
 *
 * @param[in] itype The problem: A x = lambda B x, A B x = lambda x, or B A x = lambda x. It is 1, 2
 *   or 3.
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] range Whether all eigenvalues are wanted, those in an interval, or those with certain
 *   numbers. It is MagmaRangeAll, MagmaRangeV or MagmaRangeI.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A and B.
 * @param[in,out] dA The matrix, whose first columns the vectors replace. The rest of its triangle
 *   may be destroyed. It is n by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in,out] dB The second matrix, which potrf's factor replaces. It is n by n.
 * @param[in] dB_offset Where B starts in that buffer, in elements.
 * @param[in] lddb The leading dimension of B: at least 1, and at least the number of stored rows.
 * @param[in] vl For MagmaRangeV, the wanted eigenvalues are above this.
 * @param[in] vu They go up to this. It must be greater than vl.
 * @param[in] il For MagmaRangeI, the number of the first wanted eigenvalue. It must be from 1 to
 *   max(1, n).
 * @param[in] iu The number of the last. It must be from min(n, il) to n.
 * @param[out] mout How many were found. It has 1 element on the host.
 * @param[out] w Those eigenvalues, ascending, from its start. It has n elements on the host.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if A
 *   holds a NaN or an Inf, and n + i if B's leading minor of order i is not positive definite. mout
 *   is then 0.
 * @return The value of *info.
 */
magma_int_t magma_ssygvdx_gpu(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                              magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                              magma_int_t ldda, magmaFloat_ptr dB, size_t dB_offset,
                              magma_int_t lddb, float vl, float vu, magma_int_t il, magma_int_t iu,
                              magma_int_t* mout, float* w, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dsygvdx_gpu(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                              magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA,
                              size_t dA_offset, magma_int_t ldda, magmaDouble_ptr dB,
                              size_t dB_offset, magma_int_t lddb, double vl, double vu,
                              magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                              magma_queue_t queue, magma_int_t* info);
magma_int_t magma_chegvdx_gpu(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                              magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
                              size_t dA_offset, magma_int_t ldda, magmaFloatComplex_ptr dB,
                              size_t dB_offset, magma_int_t lddb, float vl, float vu,
                              magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w,
                              magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhegvdx_gpu(magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                              magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr dA,
                              size_t dA_offset, magma_int_t ldda, magmaDoubleComplex_ptr dB,
                              size_t dB_offset, magma_int_t lddb, double vl, double vu,
                              magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                              magma_queue_t queue, magma_int_t* info);

/**
 * The eigenvalues and eigenvectors of a Hermitian pencil.
 *
 * It only enqueues.
 *
 * @param[in] itype The problem: A x = lambda B x, A B x = lambda x, or B A x = lambda x. It is 1, 2
 *   or 3.
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A and B.
 * @param[in,out] dA The matrix, all of which the vectors replace. Without them, it is unchanged.
 *   Each member is n by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in] strideA The elements from the start of one member to that of the next.
 * @param[in,out] dB The second matrix, which potrf's factor replaces. Each member is n by n.
 * @param[in] dB_offset Where B starts in that buffer, in elements.
 * @param[in] lddb The leading dimension of B: at least 1, and at least the number of stored rows.
 * @param[in] strideB The elements from the start of one member to that of the next.
 * @param[out] dw The eigenvalues, ascending. Each member has n elements.
 * @param[in] dw_offset Where w starts in that buffer, in elements.
 * @param[in] stridew The elements from the start of one member to that of the next.
 * @param[out] dinfo One integer for each member, which is 0 for success. It is 1 if the member
 *   holds a NaN or an Inf, 2 if it did not converge, and n + i if B's leading minor of order i is
 *   not positive definite, which leaves A unchanged. In the first and the last case the values are
 *   NaN.
 * @param[in] dinfo_offset Where info starts in that buffer, in elements.
 * @param[in] batchCount The number of members.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @return MAGMA_SUCCESS, minus the position of a bad argument, or a MAGMA_ERR_ code.
 */
magma_int_t magma_ssygvd_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                                         magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA, magmaFloat_ptr dB,
                                         size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                         magmaFloat_ptr dw, size_t dw_offset, magma_int_t stridew,
                                         magmaInt_ptr dinfo, size_t dinfo_offset,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dsygvd_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                                         magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA, magmaDouble_ptr dB,
                                         size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                         magmaDouble_ptr dw, size_t dw_offset, magma_int_t stridew,
                                         magmaInt_ptr dinfo, size_t dinfo_offset,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_chegvd_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                                         magma_int_t n, magmaFloatComplex_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaFloatComplex_ptr dB, size_t dB_offset,
                                         magma_int_t lddb, magma_int_t strideB, magmaFloat_ptr dw,
                                         size_t dw_offset, magma_int_t stridew, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_zhegvd_batched_strided(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                                         magma_int_t n, magmaDoubleComplex_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaDoubleComplex_ptr dB, size_t dB_offset,
                                         magma_int_t lddb, magma_int_t strideB, magmaDouble_ptr dw,
                                         size_t dw_offset, magma_int_t stridew, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);

/**
 * The eigenvalues and eigenvectors of a Hermitian pencil.
 *
 * It only enqueues.
 *
 * @param[in] itype The problem: A x = lambda B x, A B x = lambda x, or B A x = lambda x. It is 1, 2
 *   or 3.
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A and B.
 * @param[in,out] dA The matrix, all of which the vectors replace. Without them, it is unchanged.
 *   Each member is n by n.
 * @param[in] dA_starts A buffer of cl_ulong: the element of dA at which each member starts.
 * @param[in] dA_starts_offset The place of the first member's start in that buffer.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in,out] dB The second matrix, which potrf's factor replaces. Each member is n by n.
 * @param[in] dB_starts A buffer of cl_ulong: the element of dB at which each member starts.
 * @param[in] dB_starts_offset The place of the first member's start in that buffer.
 * @param[in] lddb The leading dimension of B: at least 1, and at least the number of stored rows.
 * @param[out] dw The eigenvalues, ascending. Each member has n elements.
 * @param[in] dw_starts A buffer of cl_ulong: the element of dw at which each member starts.
 * @param[in] dw_starts_offset The place of the first member's start in that buffer.
 * @param[out] dinfo One integer for each member, which is 0 for success. It is 1 if the member
 *   holds a NaN or an Inf, 2 if it did not converge, and n + i if B's leading minor of order i is
 *   not positive definite, which leaves A unchanged. In the first and the last case the values are
 *   NaN. It is -k if the member was skipped, since in argument k it would end outside the buffer,
 *   or overlap another member.
 * @param[in] dinfo_offset Where info starts in that buffer, in elements.
 * @param[in] batchCount The number of members.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @return MAGMA_SUCCESS, minus the position of a bad argument, or a MAGMA_ERR_ code.
 */
magma_int_t magma_ssygvd_batched(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                                 magma_int_t n, magmaFloat_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaFloat_ptr dB,
                                 magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                 magma_int_t lddb, magmaFloat_ptr dw,
                                 magmaOffsets_const_ptr dw_starts, size_t dw_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_dsygvd_batched(
    magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA,
    magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset, magma_int_t ldda, magmaDouble_ptr dB,
    magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset, magma_int_t lddb, magmaDouble_ptr dw,
    magmaOffsets_const_ptr dw_starts, size_t dw_starts_offset, magmaInt_ptr dinfo,
    size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_chegvd_batched(
    magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
    magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset, magma_int_t ldda,
    magmaFloatComplex_ptr dB, magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
    magma_int_t lddb, magmaFloat_ptr dw, magmaOffsets_const_ptr dw_starts, size_t dw_starts_offset,
    magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zhegvd_batched(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                                 magma_int_t n, magmaDoubleComplex_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaDoubleComplex_ptr dB,
                                 magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                 magma_int_t lddb, magmaDouble_ptr dw,
                                 magmaOffsets_const_ptr dw_starts, size_t dw_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);

MAGMA_END_C

#endif
