/* Generated from interface_opencl/routines/ by `make generate`. Do not edit. */
/** @file The singular value decomposition.
 *
 * With k = min(m, n), a job asks for all the vectors of one side, for the first k, for the first k
 * in A, or for none. The work arrays are not used, so lwork = 1 is enough. The answer to a query is
 * large enough for LAPACK's routine too, but at most 2^31 - 128.
 */
#ifndef MAGMA_SVD_H
#define MAGMA_SVD_H

#include "../magma_types.h"

MAGMA_BEGIN_C

/**
 * The decomposition A = U diag(s) VT, with a job for each side.
 *
 * As in LAPACK, the singular values of the bidiagonal form have high relative accuracy. It waits
 * for its results. Below, mu is m if U is stored apart from A, and else 0. Below, nu is the number
 * of left vectors that are stored apart. Below, mv is the number of right ones.
 *
 * @param[in] jobu The job for U. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or MagmaNoVec.
 * @param[in] jobvt The job for VT. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or
 *   MagmaNoVec. It must not be MagmaOverwriteVec if jobu is.
 * @param[in] m The number of rows of A.
 * @param[in] n The number of columns of A and VT.
 * @param[in,out] A The matrix, which may be destroyed. It is m by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] s The singular values, descending. It has min(m, n) elements on the host.
 * @param[out] U The left vectors. It is mu by nu on the host.
 * @param[in] ldu The leading dimension of U: at least 1, and at least the number of stored rows.
 * @param[out] VT The right vectors, as conjugated rows. It is mv by n on the host.
 * @param[in] ldvt The leading dimension of VT: at least 1, and at least the number of stored rows.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is min(m, n)
 *   if A holds a NaN or an Inf, which makes s NaN.
 * @return The value of *info.
 */
magma_int_t magma_sgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                         float* A, magma_int_t lda, float* s, float* U, magma_int_t ldu, float* VT,
                         magma_int_t ldvt, float* work, magma_int_t lwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                         double* A, magma_int_t lda, double* s, double* U, magma_int_t ldu,
                         double* VT, magma_int_t ldvt, double* work, magma_int_t lwork,
                         magma_queue_t queue, magma_int_t* info);

/**
 * The decomposition A = U diag(s) VT, with a job for each side.
 *
 * As in LAPACK, the singular values of the bidiagonal form have high relative accuracy. It waits
 * for its results. Below, mu is m if U is stored apart from A, and else 0. Below, nu is the number
 * of left vectors that are stored apart. Below, mv is the number of right ones.
 *
 * @param[in] jobu The job for U. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or MagmaNoVec.
 * @param[in] jobvt The job for VT. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or
 *   MagmaNoVec. It must not be MagmaOverwriteVec if jobu is.
 * @param[in] m The number of rows of A.
 * @param[in] n The number of columns of A and VT.
 * @param[in,out] A The matrix, which may be destroyed. It is m by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] s The singular values, descending. It has min(m, n) elements on the host.
 * @param[out] U The left vectors. It is mu by nu on the host.
 * @param[in] ldu The leading dimension of U: at least 1, and at least the number of stored rows.
 * @param[out] VT The right vectors, as conjugated rows. It is mv by n on the host.
 * @param[in] ldvt The leading dimension of VT: at least 1, and at least the number of stored rows.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] rwork It is not used, and may be NULL.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is min(m, n)
 *   if A holds a NaN or an Inf, which makes s NaN.
 * @return The value of *info.
 */
magma_int_t magma_cgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                         magmaFloatComplex* A, magma_int_t lda, float* s, magmaFloatComplex* U,
                         magma_int_t ldu, magmaFloatComplex* VT, magma_int_t ldvt,
                         magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                         magmaDoubleComplex* A, magma_int_t lda, double* s, magmaDoubleComplex* U,
                         magma_int_t ldu, magmaDoubleComplex* VT, magma_int_t ldvt,
                         magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                         magma_queue_t queue, magma_int_t* info);

/**
 * The decomposition A = U diag(s) VT, with a job for each side.
 *
 * A is unchanged unless a job overwrites it. It only enqueues. Below, mu is m if U is stored apart
 * from A, and else 0. Below, nu is the number of left vectors that are stored apart. Below, mv is
 * the number of right ones.
 *
 * @param[in] jobu The job for U. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or MagmaNoVec.
 * @param[in] jobvt The job for VT. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or
 *   MagmaNoVec. It must not be MagmaOverwriteVec if jobu is.
 * @param[in] m The number of rows of A.
 * @param[in] n The number of columns of A and VT.
 * @param[in,out] dA The matrix, which may be destroyed. Each member is m by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[in] strideA The elements from the start of one member to that of the next.
 * @param[out] ds The singular values, descending. Each member has min(m, n) elements.
 * @param[in] ds_offset Where s starts in that buffer, in elements.
 * @param[in] strides The elements from the start of one member to that of the next.
 * @param[out] dU The left vectors. Each member is mu by nu.
 * @param[in] dU_offset Where U starts in that buffer, in elements.
 * @param[in] lddu The leading dimension of U: at least 1, and at least the number of stored rows.
 * @param[in] strideU The elements from the start of one member to that of the next.
 * @param[out] dVT The right vectors, as conjugated rows. Each member is mv by n.
 * @param[in] dVT_offset Where VT starts in that buffer, in elements.
 * @param[in] lddvt The leading dimension of VT: at least 1, and at least the number of stored rows.
 * @param[in] strideVT The elements from the start of one member to that of the next.
 * @param[out] dinfo One integer for each member, which is 0 for success. It is 1 if the member
 *   holds a NaN or an Inf, which makes its values NaN, and 2 if it did not converge.
 * @param[in] dinfo_offset Where info starts in that buffer, in elements.
 * @param[in] batchCount The number of members.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @return MAGMA_SUCCESS, minus the position of a bad argument, or a MAGMA_ERR_ code.
 */
magma_int_t magma_sgesvd_batched_strided(
    magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, magmaFloat_ptr dA,
    size_t dA_offset, magma_int_t ldda, magma_int_t strideA, magmaFloat_ptr ds, size_t ds_offset,
    magma_int_t strides, magmaFloat_ptr dU, size_t dU_offset, magma_int_t lddu, magma_int_t strideU,
    magmaFloat_ptr dVT, size_t dVT_offset, magma_int_t lddvt, magma_int_t strideVT,
    magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgesvd_batched_strided(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m,
                                         magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA, magmaDouble_ptr ds,
                                         size_t ds_offset, magma_int_t strides, magmaDouble_ptr dU,
                                         size_t dU_offset, magma_int_t lddu, magma_int_t strideU,
                                         magmaDouble_ptr dVT, size_t dVT_offset, magma_int_t lddvt,
                                         magma_int_t strideVT, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_cgesvd_batched_strided(
    magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, magmaFloatComplex_ptr dA,
    size_t dA_offset, magma_int_t ldda, magma_int_t strideA, magmaFloat_ptr ds, size_t ds_offset,
    magma_int_t strides, magmaFloatComplex_ptr dU, size_t dU_offset, magma_int_t lddu,
    magma_int_t strideU, magmaFloatComplex_ptr dVT, size_t dVT_offset, magma_int_t lddvt,
    magma_int_t strideVT, magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
    magma_queue_t queue);
magma_int_t magma_zgesvd_batched_strided(
    magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr dA,
    size_t dA_offset, magma_int_t ldda, magma_int_t strideA, magmaDouble_ptr ds, size_t ds_offset,
    magma_int_t strides, magmaDoubleComplex_ptr dU, size_t dU_offset, magma_int_t lddu,
    magma_int_t strideU, magmaDoubleComplex_ptr dVT, size_t dVT_offset, magma_int_t lddvt,
    magma_int_t strideVT, magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
    magma_queue_t queue);

/**
 * The decomposition A = U diag(s) VT, with a job for each side.
 *
 * A is unchanged unless a job overwrites it. It only enqueues. Below, mu is m if U is stored apart
 * from A, and else 0. Below, nu is the number of left vectors that are stored apart. Below, mv is
 * the number of right ones.
 *
 * @param[in] jobu The job for U. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or MagmaNoVec.
 * @param[in] jobvt The job for VT. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or
 *   MagmaNoVec. It must not be MagmaOverwriteVec if jobu is.
 * @param[in] m The number of rows of A.
 * @param[in] n The number of columns of A and VT.
 * @param[in,out] dA The matrix, which may be destroyed. Each member is m by n.
 * @param[in] dA_starts A buffer of cl_ulong: the element of dA at which each member starts.
 * @param[in] dA_starts_offset The place of the first member's start in that buffer.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] ds The singular values, descending. Each member has min(m, n) elements.
 * @param[in] ds_starts A buffer of cl_ulong: the element of ds at which each member starts.
 * @param[in] ds_starts_offset The place of the first member's start in that buffer.
 * @param[out] dU The left vectors. Each member is mu by nu.
 * @param[in] dU_starts A buffer of cl_ulong: the element of dU at which each member starts.
 * @param[in] dU_starts_offset The place of the first member's start in that buffer.
 * @param[in] lddu The leading dimension of U: at least 1, and at least the number of stored rows.
 * @param[out] dVT The right vectors, as conjugated rows. Each member is mv by n.
 * @param[in] dVT_starts A buffer of cl_ulong: the element of dVT at which each member starts.
 * @param[in] dVT_starts_offset The place of the first member's start in that buffer.
 * @param[in] lddvt The leading dimension of VT: at least 1, and at least the number of stored rows.
 * @param[out] dinfo One integer for each member, which is 0 for success. It is 1 if the member
 *   holds a NaN or an Inf, which makes its values NaN, and 2 if it did not converge. It is -k if
 *   the member was skipped, since in argument k it would end outside the buffer, or overlap another
 *   member.
 * @param[in] dinfo_offset Where info starts in that buffer, in elements.
 * @param[in] batchCount The number of members.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @return MAGMA_SUCCESS, minus the position of a bad argument, or a MAGMA_ERR_ code.
 */
magma_int_t magma_sgesvd_batched(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                                 magmaFloat_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaFloat_ptr ds,
                                 magmaOffsets_const_ptr ds_starts, size_t ds_starts_offset,
                                 magmaFloat_ptr dU, magmaOffsets_const_ptr dU_starts,
                                 size_t dU_starts_offset, magma_int_t lddu, magmaFloat_ptr dVT,
                                 magmaOffsets_const_ptr dVT_starts, size_t dVT_starts_offset,
                                 magma_int_t lddvt, magmaInt_ptr dinfo, size_t dinfo_offset,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgesvd_batched(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                                 magmaDouble_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaDouble_ptr ds,
                                 magmaOffsets_const_ptr ds_starts, size_t ds_starts_offset,
                                 magmaDouble_ptr dU, magmaOffsets_const_ptr dU_starts,
                                 size_t dU_starts_offset, magma_int_t lddu, magmaDouble_ptr dVT,
                                 magmaOffsets_const_ptr dVT_starts, size_t dVT_starts_offset,
                                 magma_int_t lddvt, magmaInt_ptr dinfo, size_t dinfo_offset,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgesvd_batched(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                                 magmaFloatComplex_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaFloat_ptr ds,
                                 magmaOffsets_const_ptr ds_starts, size_t ds_starts_offset,
                                 magmaFloatComplex_ptr dU, magmaOffsets_const_ptr dU_starts,
                                 size_t dU_starts_offset, magma_int_t lddu,
                                 magmaFloatComplex_ptr dVT, magmaOffsets_const_ptr dVT_starts,
                                 size_t dVT_starts_offset, magma_int_t lddvt, magmaInt_ptr dinfo,
                                 size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgesvd_batched(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                                 magmaDoubleComplex_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaDouble_ptr ds,
                                 magmaOffsets_const_ptr ds_starts, size_t ds_starts_offset,
                                 magmaDoubleComplex_ptr dU, magmaOffsets_const_ptr dU_starts,
                                 size_t dU_starts_offset, magma_int_t lddu,
                                 magmaDoubleComplex_ptr dVT, magmaOffsets_const_ptr dVT_starts,
                                 size_t dVT_starts_offset, magma_int_t lddvt, magmaInt_ptr dinfo,
                                 size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);

/**
 * The decomposition A = U diag(s) VT, with one job for both sides. As in LAPACK, tiny singular
 * values have high relative accuracy without vectors or up to order 25, and else their error is
 * small beside the largest.
 *
 * It waits for its results. Below, mu is m if U is stored apart from A, and else 0. Below, nu is
 * the number of left vectors that are stored apart. Below, mv is the number of right ones.
 *
 * @param[in] jobz The job. MagmaOverwriteVec puts U in A if m >= n, and else VT; the other goes to
 *   its own array. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or MagmaNoVec.
 * @param[in] m The number of rows of A.
 * @param[in] n The number of columns of A and VT.
 * @param[in,out] A The matrix, which may be destroyed. It is m by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] s The singular values, descending. It has min(m, n) elements on the host.
 * @param[out] U The left vectors. It is mu by nu on the host.
 * @param[in] ldu The leading dimension of U: at least 1, and at least the number of stored rows.
 * @param[out] VT The right vectors, as conjugated rows. It is mv by n on the host.
 * @param[in] ldvt The leading dimension of VT: at least 1, and at least the number of stored rows.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork It is not used, and may be NULL.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is min(m, n)
 *   if A holds a NaN or an Inf, which makes s NaN.
 * @return The value of *info.
 */
magma_int_t magma_sgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, float* A, magma_int_t lda,
                         float* s, float* U, magma_int_t ldu, float* VT, magma_int_t ldvt,
                         float* work, magma_int_t lwork, magma_int_t* iwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_dgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
                         double* s, double* U, magma_int_t ldu, double* VT, magma_int_t ldvt,
                         double* work, magma_int_t lwork, magma_int_t* iwork, magma_queue_t queue,
                         magma_int_t* info);

/**
 * The decomposition A = U diag(s) VT, with one job for both sides. As in LAPACK, tiny singular
 * values have high relative accuracy without vectors or up to order 25, and else their error is
 * small beside the largest.
 *
 * It waits for its results. Below, mu is m if U is stored apart from A, and else 0. Below, nu is
 * the number of left vectors that are stored apart. Below, mv is the number of right ones.
 *
 * @param[in] jobz The job. MagmaOverwriteVec puts U in A if m >= n, and else VT; the other goes to
 *   its own array. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or MagmaNoVec.
 * @param[in] m The number of rows of A.
 * @param[in] n The number of columns of A and VT.
 * @param[in,out] A The matrix, which may be destroyed. It is m by n on the host.
 * @param[in] lda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] s The singular values, descending. It has min(m, n) elements on the host.
 * @param[out] U The left vectors. It is mu by nu on the host.
 * @param[in] ldu The leading dimension of U: at least 1, and at least the number of stored rows.
 * @param[out] VT The right vectors, as conjugated rows. It is mv by n on the host.
 * @param[in] ldvt The leading dimension of VT: at least 1, and at least the number of stored rows.
 * @param[in] work A host array, whose first element gets the length to use.
 * @param[in] lwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] rwork It is not used, and may be NULL.
 * @param[in] iwork It is not used, and may be NULL.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is min(m, n)
 *   if A holds a NaN or an Inf, which makes s NaN.
 * @return The value of *info.
 */
magma_int_t magma_cgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloatComplex* A,
                         magma_int_t lda, float* s, magmaFloatComplex* U, magma_int_t ldu,
                         magmaFloatComplex* VT, magma_int_t ldvt, magmaFloatComplex* work,
                         magma_int_t lwork, float* rwork, magma_int_t* iwork, magma_queue_t queue,
                         magma_int_t* info);
magma_int_t magma_zgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
                         magma_int_t lda, double* s, magmaDoubleComplex* U, magma_int_t ldu,
                         magmaDoubleComplex* VT, magma_int_t ldvt, magmaDoubleComplex* work,
                         magma_int_t lwork, double* rwork, magma_int_t* iwork, magma_queue_t queue,
                         magma_int_t* info);

/**
 * The decomposition A = U diag(s) VT, with one job for both sides. As in LAPACK, tiny singular
 * values have high relative accuracy without vectors or up to order 25, and else their error is
 * small beside the largest.
 *
 * It waits. Below, mu is m if U is stored apart from A, and else 0. Below, nu is the number of left
 * vectors that are stored apart. Below, mv is the number of right ones.
 *
 * @param[in] jobz The job. MagmaOverwriteVec puts U in A if m >= n, and else VT; the other goes to
 *   its own array. It is MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or MagmaNoVec.
 * @param[in] m The number of rows of A.
 * @param[in] n The number of columns of A and VT.
 * @param[in,out] dA The matrix, which may be destroyed. It is m by n.
 * @param[in] dA_offset Where A starts in that buffer, in elements.
 * @param[in] ldda The leading dimension of A: at least 1, and at least the number of stored rows.
 * @param[out] s The singular values, descending. It has min(m, n) elements on the host.
 * @param[out] dU The left vectors. It is mu by nu.
 * @param[in] dU_offset Where U starts in that buffer, in elements.
 * @param[in] lddu The leading dimension of U: at least 1, and at least the number of stored rows.
 * @param[out] dVT The right vectors, as conjugated rows. It is mv by n.
 * @param[in] dVT_offset Where VT starts in that buffer, in elements.
 * @param[in] lddvt The leading dimension of VT: at least 1, and at least the number of stored rows.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is min(m, n)
 *   if A holds a NaN or an Inf, which makes s NaN.
 * @return The value of *info.
 */
magma_int_t magma_sgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloat_ptr dA,
                             size_t dA_offset, magma_int_t ldda, float* s, magmaFloat_ptr dU,
                             size_t dU_offset, magma_int_t lddu, magmaFloat_ptr dVT,
                             size_t dVT_offset, magma_int_t lddvt, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_dgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDouble_ptr dA,
                             size_t dA_offset, magma_int_t ldda, double* s, magmaDouble_ptr dU,
                             size_t dU_offset, magma_int_t lddu, magmaDouble_ptr dVT,
                             size_t dVT_offset, magma_int_t lddvt, magma_queue_t queue,
                             magma_int_t* info);
magma_int_t magma_cgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n,
                             magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda, float* s,
                             magmaFloatComplex_ptr dU, size_t dU_offset, magma_int_t lddu,
                             magmaFloatComplex_ptr dVT, size_t dVT_offset, magma_int_t lddvt,
                             magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zgesdd_gpu(magma_vec_t jobz, magma_int_t m, magma_int_t n,
                             magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             double* s, magmaDoubleComplex_ptr dU, size_t dU_offset,
                             magma_int_t lddu, magmaDoubleComplex_ptr dVT, size_t dVT_offset,
                             magma_int_t lddvt, magma_queue_t queue, magma_int_t* info);

/**
 * The block size in the usual formula for lwork. It is the same on every device.
 *
 * @param[in] n The order of the matrix.
 */
magma_int_t magma_get_sgesvd_nb(magma_int_t n);
magma_int_t magma_get_dgesvd_nb(magma_int_t n);
magma_int_t magma_get_cgesvd_nb(magma_int_t n);
magma_int_t magma_get_zgesvd_nb(magma_int_t n);

MAGMA_END_C

#endif
