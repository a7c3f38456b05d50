/* Generated from interface_opencl/routines/ by `make generate`. Do not edit. */
/** @file Eigenvalues and eigenvectors.
 *
 * The work arrays are not used, so a length of 1 is enough. The answer to a query is large enough
 * for LAPACK's routine too, but at most 2^31 - 128.
 */
#ifndef MAGMA_EIGEN_H
#define MAGMA_EIGEN_H

#include "../magma_types.h"

MAGMA_BEGIN_C

/**
 * The eigenvalues and orthonormal eigenvectors of a Hermitian matrix.
 *
 * It waits for its results.
 *
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A.
 * @param[in,out] A The matrix, all of which the vectors replace. Without them, its triangle may be
 *   destroyed. It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] w The eigenvalues, ascending. It has n elements on the host.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if the
 *   matrix holds a NaN or an Inf, which makes the eigenvalues NaN.
 * @return The value of *info.
 */
magma_int_t magma_ssyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float* A,
                         magma_int_t lda, float* w, float* work, magma_int_t lwork,
                         magma_int_t* iwork, magma_int_t liwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dsyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double* A,
                         magma_int_t lda, double* w, double* work, magma_int_t lwork,
                         magma_int_t* iwork, magma_int_t liwork, magma_queue_t queue,
                         magma_int_t* info);

/**
 * The eigenvalues and orthonormal eigenvectors of a Hermitian matrix.
 *
 * It waits for its results.
 *
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A.
 * @param[in,out] A The matrix, all of which the vectors replace. Without them, its triangle may be
 *   destroyed. It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] w The eigenvalues, ascending. It has n elements on the host.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] rwork A host array, whose first element gets the length to use.
 * @param[in] lrwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if the
 *   matrix holds a NaN or an Inf, which makes the eigenvalues NaN.
 * @return The value of *info.
 */
magma_int_t magma_cheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
                         magma_int_t lda, float* w, magmaFloatComplex* work, magma_int_t lwork,
                         float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A,
                         magma_int_t lda, double* w, magmaDoubleComplex* work, magma_int_t lwork,
                         double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_queue_t queue, magma_int_t* info);

/**
 * The eigenvalues and orthonormal eigenvectors of a Hermitian matrix.
 *
 * It waits.
 *
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A.
 * @param[in,out] dA The matrix, all of which the vectors replace. Without them, its triangle may be
 *   destroyed. It is n by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] w The eigenvalues, ascending. It has n elements on the host.
 * @param[in] wA It is not used, and may be NULL.
 * @param[in] ldwa It is not used.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if the
 *   matrix holds a NaN or an Inf, which makes the eigenvalues NaN.
 * @return The value of *info.
 */
magma_int_t magma_ssyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA,
                             size_t dA_offset, magma_int_t ldda, float* w, float* wA,
                             magma_int_t ldwa, float* work, magma_int_t lwork, magma_int_t* iwork,
                             magma_int_t liwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dsyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA,
                             size_t dA_offset, magma_int_t ldda, double* w, double* wA,
                             magma_int_t ldwa, double* work, magma_int_t lwork, magma_int_t* iwork,
                             magma_int_t liwork, magma_queue_t queue, magma_int_t* info);

/**
 * The eigenvalues and orthonormal eigenvectors of a Hermitian matrix.
 *
 * It waits.
 *
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A.
 * @param[in,out] dA The matrix, all of which the vectors replace. Without them, its triangle may be
 *   destroyed. It is n by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] w The eigenvalues, ascending. It has n elements on the host.
 * @param[in] wA It is not used, and may be NULL.
 * @param[in] ldwa It is not used.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] rwork A host array, whose first element gets the length to use.
 * @param[in] lrwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if the
 *   matrix holds a NaN or an Inf, which makes the eigenvalues NaN.
 * @return The value of *info.
 */
magma_int_t magma_cheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                             magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda, float* w,
                             magmaFloatComplex* wA, magma_int_t ldwa, magmaFloatComplex* work,
                             magma_int_t lwork, float* rwork, magma_int_t lrwork,
                             magma_int_t* iwork, magma_int_t liwork, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_zheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                             magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             double* w, magmaDoubleComplex* wA, magma_int_t ldwa,
                             magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                             magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                             magma_queue_t queue, magma_int_t* info);

/**
 * The eigenvalues and orthonormal eigenvectors of a Hermitian matrix.
 *
 * Without vectors, A is unchanged. It only enqueues.
 *
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A.
 * @param[in,out] dA The matrix, all of which the vectors replace. Without them, its triangle may be
 *   destroyed. Each member is n by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in] strideA The elements from the start of one member to that of the next.
 * @param[out] dw The eigenvalues, ascending. Each member has n elements.
 * @param[in] dw_offset Where w starts in that buffer, in elements.
 * @param[in] stridew The elements from the start of one member to that of the next.
 * @param[out] dinfo One integer for each member, which is 0 for success. It is 1 if the member
 *   holds a NaN or an Inf, which makes its values NaN, and 2 if it did not converge.
 * @param[in] dinfo_offset Where info starts in that buffer, in elements.
 * @param[in] batchCount The number of members.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @return MAGMA_SUCCESS, minus the position of a bad argument, or a MAGMA_ERR_ code.
 */
magma_int_t magma_ssyevd_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                         magmaFloat_ptr dA, size_t dA_offset, magma_int_t ldda,
                                         magma_int_t strideA, magmaFloat_ptr dw, size_t dw_offset,
                                         magma_int_t stridew, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_dsyevd_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                         magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                                         magma_int_t strideA, magmaDouble_ptr dw, size_t dw_offset,
                                         magma_int_t stridew, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_cheevd_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                         magmaFloatComplex_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA, magmaFloat_ptr dw,
                                         size_t dw_offset, magma_int_t stridew, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_zheevd_batched_strided(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                         magmaDoubleComplex_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA, magmaDouble_ptr dw,
                                         size_t dw_offset, magma_int_t stridew, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);

/**
 * The eigenvalues and orthonormal eigenvectors of a Hermitian matrix.
 *
 * Without vectors, A is unchanged. It only enqueues.
 *
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A.
 * @param[in,out] dA The matrix, all of which the vectors replace. Without them, its triangle may be
 *   destroyed. Each member is n by n.
 * @param[in] dA_starts A buffer of cl_ulong: the element of dA at which each member starts.
 * @param[in] dA_starts_offset The place of the first member's start in that buffer.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] dw The eigenvalues, ascending. Each member has n elements.
 * @param[in] dw_starts A buffer of cl_ulong: the element of dw at which each member starts.
 * @param[in] dw_starts_offset The place of the first member's start in that buffer.
 * @param[out] dinfo One integer for each member, which is 0 for success. It is 1 if the member
 *   holds a NaN or an Inf, which makes its values NaN, and 2 if it did not converge. It is -k if
 *   the member was skipped, since in argument k it would end outside the buffer, or overlap another
 *   member.
 * @param[in] dinfo_offset Where info starts in that buffer, in elements.
 * @param[in] batchCount The number of members.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @return MAGMA_SUCCESS, minus the position of a bad argument, or a MAGMA_ERR_ code.
 */
magma_int_t magma_ssyevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                 magmaFloat_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaFloat_ptr dw,
                                 magmaOffsets_const_ptr dw_starts, size_t dw_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_dsyevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                 magmaDouble_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaDouble_ptr dw,
                                 magmaOffsets_const_ptr dw_starts, size_t dw_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_cheevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                 magmaFloatComplex_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaFloat_ptr dw,
                                 magmaOffsets_const_ptr dw_starts, size_t dw_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_zheevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                 magmaDoubleComplex_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaDouble_ptr dw,
                                 magmaOffsets_const_ptr dw_starts, size_t dw_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);

/**
 * Some or all of the eigenvalues and eigenvectors of a Hermitian matrix.
 *
 * It waits for its results.
 *
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] range Whether all eigenvalues are wanted, those in an interval, or those with certain
 *   numbers. It is MagmaRangeAll, MagmaRangeV or MagmaRangeI.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A.
 * @param[in,out] A The matrix, whose first columns the vectors replace. The rest of its triangle
 *   may be destroyed. It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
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
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if the
 *   matrix holds a NaN or an Inf, which makes the eigenvalues NaN.
 * @return The value of *info.
 */
magma_int_t magma_ssyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          float* A, magma_int_t lda, float vl, float vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, float* w, float* work,
                          magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                          magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dsyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          double* A, magma_int_t lda, double vl, double vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, double* w, double* work,
                          magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                          magma_queue_t queue, magma_int_t* info);

/**
 * Some or all of the eigenvalues and eigenvectors of a Hermitian matrix.
 *
 * It waits for its results.
 *
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] range Whether all eigenvalues are wanted, those in an interval, or those with certain
 *   numbers. It is MagmaRangeAll, MagmaRangeV or MagmaRangeI.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A.
 * @param[in,out] A The matrix, whose first columns the vectors replace. The rest of its triangle
 *   may be destroyed. It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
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
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if the
 *   matrix holds a NaN or an Inf, which makes the eigenvalues NaN.
 * @return The value of *info.
 */
magma_int_t magma_cheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          magmaFloatComplex* A, magma_int_t lda, float vl, float vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                          magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                          magma_int_t liwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          magmaDoubleComplex* A, magma_int_t lda, double vl, double vu,
                          magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                          magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                          magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                          magma_queue_t queue, magma_int_t* info);

/**
 * Some or all of the eigenvalues and eigenvectors of a Hermitian matrix.
 *
 * It waits.
 *
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] range Whether all eigenvalues are wanted, those in an interval, or those with certain
 *   numbers. It is MagmaRangeAll, MagmaRangeV or MagmaRangeI.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A.
 * @param[in,out] dA The matrix, whose first columns the vectors replace. The rest of its triangle
 *   may be destroyed. It is n by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in] vl For MagmaRangeV, the wanted eigenvalues are above this.
 * @param[in] vu They go up to this. It must be greater than vl.
 * @param[in] il For MagmaRangeI, the number of the first wanted eigenvalue. It must be from 1 to
 *   max(1, n).
 * @param[in] iu The number of the last. It must be from min(n, il) to n.
 * @param[out] mout How many were found. It has 1 element on the host.
 * @param[out] w Those eigenvalues, ascending, from its start. It has n elements on the host.
 * @param[in] wA It is not used, and may be NULL.
 * @param[in] ldwa It is not used.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if the
 *   matrix holds a NaN or an Inf, which makes the eigenvalues NaN.
 * @return The value of *info.
 */
magma_int_t magma_ssyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                              magma_int_t n, magmaFloat_ptr dA, size_t dA_offset, magma_int_t ldda,
                              float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout,
                              float* w, float* wA, magma_int_t ldwa, float* work, magma_int_t lwork,
                              magma_int_t* iwork, magma_int_t liwork, magma_queue_t queue,
                              magma_int_t* info);
magma_int_t magma_dsyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                              magma_int_t n, magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                              double vl, double vu, magma_int_t il, magma_int_t iu,
                              magma_int_t* mout, double* w, double* wA, magma_int_t ldwa,
                              double* work, magma_int_t lwork, magma_int_t* iwork,
                              magma_int_t liwork, magma_queue_t queue, magma_int_t* info);

/**
 * Some or all of the eigenvalues and eigenvectors of a Hermitian matrix.
 *
 * It waits.
 *
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] range Whether all eigenvalues are wanted, those in an interval, or those with certain
 *   numbers. It is MagmaRangeAll, MagmaRangeV or MagmaRangeI.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A.
 * @param[in,out] dA The matrix, whose first columns the vectors replace. The rest of its triangle
 *   may be destroyed. It is n by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in] vl For MagmaRangeV, the wanted eigenvalues are above this.
 * @param[in] vu They go up to this. It must be greater than vl.
 * @param[in] il For MagmaRangeI, the number of the first wanted eigenvalue. It must be from 1 to
 *   max(1, n).
 * @param[in] iu The number of the last. It must be from min(n, il) to n.
 * @param[out] mout How many were found. It has 1 element on the host.
 * @param[out] w Those eigenvalues, ascending, from its start. It has n elements on the host.
 * @param[in] wA It is not used, and may be NULL.
 * @param[in] ldwa It is not used.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] rwork A host array, whose first element gets the length to use.
 * @param[in] lrwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if the
 *   matrix holds a NaN or an Inf, which makes the eigenvalues NaN.
 * @return The value of *info.
 */
magma_int_t magma_cheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                              magma_int_t n, magmaFloatComplex_ptr dA, size_t dA_offset,
                              magma_int_t ldda, float vl, float vu, magma_int_t il, magma_int_t iu,
                              magma_int_t* mout, float* w, magmaFloatComplex* wA, magma_int_t ldwa,
                              magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                              magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                              magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                              magma_int_t n, magmaDoubleComplex_ptr dA, size_t dA_offset,
                              magma_int_t ldda, double vl, double vu, magma_int_t il,
                              magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* wA,
                              magma_int_t ldwa, magmaDoubleComplex* work, magma_int_t lwork,
                              double* rwork, magma_int_t lrwork, magma_int_t* iwork,
                              magma_int_t liwork, magma_queue_t queue, magma_int_t* info);

/**
 * The eigenvalues and eigenvectors of a Hermitian pencil whose B is positive definite. The vectors
 * have X^H B X = I, or X^H inverse(B) X = I for itype 3.
 *
 * It waits for its results.
 *
 * @param[in] itype The problem: A x = lambda B x, A B x = lambda x, or B A x = lambda x. It is 1, 2
 *   or 3.
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A and B.
 * @param[in,out] A The matrix, all of which the vectors replace. Without them, its triangle may be
 *   destroyed. It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in,out] B The second matrix, which potrf's factor replaces. It is n by n on the host.
 * @param[in] ldb The leading dimension of B: at least 1, and at least the number of stored rows.
 * @param[out] w The eigenvalues, ascending. It has n elements on the host.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if A
 *   holds a NaN or an Inf, and n + i if B's leading minor of order i is not positive definite.
 * @return The value of *info.
 */
magma_int_t magma_ssygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         float* A, magma_int_t lda, float* B, magma_int_t ldb, float* w,
                         float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dsygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         double* A, magma_int_t lda, double* B, magma_int_t ldb, double* w,
                         double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_queue_t queue, magma_int_t* info);

/**
 * The eigenvalues and eigenvectors of a Hermitian pencil whose B is positive definite. The vectors
 * have X^H B X = I, or X^H inverse(B) X = I for itype 3.
 *
 * It waits for its results.
 *
 * @param[in] itype The problem: A x = lambda B x, A B x = lambda x, or B A x = lambda x. It is 1, 2
 *   or 3.
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A and B.
 * @param[in,out] A The matrix, all of which the vectors replace. Without them, its triangle may be
 *   destroyed. It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in,out] B The second matrix, which potrf's factor replaces. It is n by n on the host.
 * @param[in] ldb The leading dimension of B: at least 1, and at least the number of stored rows.
 * @param[out] w The eigenvalues, ascending. It has n elements on the host.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] rwork A host array, whose first element gets the length to use.
 * @param[in] lrwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if A
 *   holds a NaN or an Inf, and n + i if B's leading minor of order i is not positive definite.
 * @return The value of *info.
 */
magma_int_t magma_chegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B,
                         magma_int_t ldb, float* w, magmaFloatComplex* work, magma_int_t lwork,
                         float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B,
                         magma_int_t ldb, double* w, magmaDoubleComplex* work, magma_int_t lwork,
                         double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_queue_t queue, magma_int_t* info);

/**
 * The eigenvalues and eigenvectors of a Hermitian pencil whose B is positive definite. The vectors
 * have X^H B X = I, or X^H inverse(B) X = I for itype 3.
 *
 * It waits.
 *
 * @param[in] itype The problem: A x = lambda B x, A B x = lambda x, or B A x = lambda x. It is 1, 2
 *   or 3.
 * @param[in] jobz Whether eigenvectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] uplo The triangle that holds the matrix. It is MagmaLower or MagmaUpper.
 * @param[in] n The order of A and B.
 * @param[in,out] dA The matrix, all of which the vectors replace. Without them, its triangle may be
 *   destroyed. It is n by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in,out] dB The second matrix, which potrf's factor replaces. It is n by n.
 * @param[in] dB_offset Where B starts in that buffer, in elements.
 * @param[in] lddb The leading dimension of B: at least 1, and at least the number of stored rows.
 * @param[out] w The eigenvalues, ascending. It has n elements on the host.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if A
 *   holds a NaN or an Inf, and n + i if B's leading minor of order i is not positive definite.
 * @return The value of *info.
 */
magma_int_t magma_ssygvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                             magmaFloat_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaFloat_ptr dB, size_t dB_offset, magma_int_t lddb, float* w,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dsygvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                             magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaDouble_ptr dB, size_t dB_offset, magma_int_t lddb, double* w,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_chegvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                             magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaFloatComplex_ptr dB, size_t dB_offset, magma_int_t lddb, float* w,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhegvd_gpu(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                             magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaDoubleComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                             double* w, magma_queue_t queue, magma_int_t* info);

/**
 * Turns hegvd's problem into a standard one.
 *
 * It waits for its results.
 *
 * @param[in] itype The problem: A x = lambda B x, A B x = lambda x, or B A x = lambda x. It is 1, 2
 *   or 3.
 * @param[in] uplo The triangle that is used. The other is neither read nor changed. It is
 *   MagmaLower or MagmaUpper.
 * @param[in] n The order of A and B.
 * @param[in,out] A The matrix. It becomes inverse(L) A inverse(L)^H for itype 1, and else L^H A L.
 *   It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in] B potrf's factor of B: L, or U = L^H. It is n by n on the host.
 * @param[in] ldb The leading dimension of B: at least 1, and at least the number of stored rows.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code.
 * @return The value of *info.
 */
magma_int_t magma_ssygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, float* A,
                         magma_int_t lda, const float* B, magma_int_t ldb, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dsygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, double* A,
                         magma_int_t lda, const double* B, magma_int_t ldb, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_chegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
                         magma_int_t lda, const magmaFloatComplex* B, magma_int_t ldb,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A,
                         magma_int_t lda, const magmaDoubleComplex* B, magma_int_t ldb,
                         magma_queue_t queue, magma_int_t* info);

/**
 * Turns hegvd's problem into a standard one.
 *
 * It only enqueues.
 *
 * @param[in] itype The problem: A x = lambda B x, A B x = lambda x, or B A x = lambda x. It is 1, 2
 *   or 3.
 * @param[in] uplo The triangle that is used. The other is neither read nor changed. It is
 *   MagmaLower or MagmaUpper.
 * @param[in] n The order of A and B.
 * @param[in,out] dA The matrix. It becomes inverse(L) A inverse(L)^H for itype 1, and else L^H A L.
 *   It is n by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in] dB potrf's factor of B: L, or U = L^H. It is n by n.
 * @param[in] dB_offset Where B starts in that buffer, in elements.
 * @param[in] lddb The leading dimension of B: at least 1, and at least the number of stored rows.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code.
 * @return The value of *info.
 */
magma_int_t magma_ssygst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magmaFloat_const_ptr dB,
                             size_t dB_offset, magma_int_t lddb, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_dsygst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n,
                             magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaDouble_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_chegst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n,
                             magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaFloatComplex_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zhegst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n,
                             magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaDoubleComplex_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                             magma_queue_t queue, magma_int_t* info);

/**
 * The eigenvalues of any square matrix, and its left and right eigenvectors. Each vector has the
 * norm 1, and its largest element is real.
 *
 * It waits for its results. Below, nl is n if the left vectors are wanted, and else 0. Below, nr is
 * the same for the right ones.
 *
 * @param[in] jobvl Whether the left vectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] jobvr Whether the right vectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] n The order of A.
 * @param[in] A The matrix. It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] wr The real parts of the eigenvalues. It has n elements on the host.
 * @param[out] wi Their imaginary parts. In a conjugate pair j and j + 1, wi[j] is positive, and the
 *   vector of eigenvalue j has its real and imaginary part in those two columns. It has n elements
 *   on the host.
 * @param[out] VL The left vectors. It is nl by nl on the host.
 * @param[in] ldvl The leading dimension of VL: at least 1, and at least the number of stored rows.
 * @param[out] VR The right vectors. It is nr by nr on the host.
 * @param[in] ldvr The leading dimension of VR: at least 1, and at least the number of stored rows.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if the
 *   matrix holds a NaN or an Inf, and a smaller i > 0 if only the eigenvalues after the first i
 *   converged.
 * @return The value of *info.
 */
magma_int_t magma_sgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, float* A,
                        magma_int_t lda, float* wr, float* wi, float* VL, magma_int_t ldvl,
                        float* VR, magma_int_t ldvr, float* work, magma_int_t lwork,
                        magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, double* A,
                        magma_int_t lda, double* wr, double* wi, double* VL, magma_int_t ldvl,
                        double* VR, magma_int_t ldvr, double* work, magma_int_t lwork,
                        magma_queue_t queue, magma_int_t* info);

/**
 * The eigenvalues of any square matrix, and its left and right eigenvectors. Each vector has the
 * norm 1, and its largest element is real.
 *
 * It waits for its results. Below, nl is n if the left vectors are wanted, and else 0. Below, nr is
 * the same for the right ones.
 *
 * @param[in] jobvl Whether the left vectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] jobvr Whether the right vectors are wanted. It is MagmaVec or MagmaNoVec.
 * @param[in] n The order of A.
 * @param[in] A The matrix. It is n by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] w The eigenvalues. It has n elements on the host.
 * @param[out] VL The left vectors. It is nl by nl on the host.
 * @param[in] ldvl The leading dimension of VL: at least 1, and at least the number of stored rows.
 * @param[out] VR The right vectors. It is nr by nr on the host.
 * @param[in] ldvr The leading dimension of VR: at least 1, and at least the number of stored rows.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] rwork It is not used, and may be NULL.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is n if the
 *   matrix holds a NaN or an Inf, and a smaller i > 0 if only the eigenvalues after the first i
 *   converged.
 * @return The value of *info.
 */
magma_int_t magma_cgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex* A,
                        magma_int_t lda, magmaFloatComplex* w, magmaFloatComplex* VL,
                        magma_int_t ldvl, magmaFloatComplex* VR, magma_int_t ldvr,
                        magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                        magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex* A,
                        magma_int_t lda, magmaDoubleComplex* w, magmaDoubleComplex* VL,
                        magma_int_t ldvl, magmaDoubleComplex* VR, magma_int_t ldvr,
                        magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                        magma_queue_t queue, magma_int_t* info);

/**
 * A block size for callers' formulas. It is the same on every device.
 *
 * @param[in] n The order of the matrix.
 */
magma_int_t magma_get_ssygst_nb(magma_int_t n);
magma_int_t magma_get_dsygst_nb(magma_int_t n);
magma_int_t magma_get_chegst_nb(magma_int_t n);
magma_int_t magma_get_zhegst_nb(magma_int_t n);

MAGMA_END_C

#endif
