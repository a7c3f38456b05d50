/** @file Eigenvalues and singular values of many small matrices, by Jacobi's method.
 *
 * These only enqueue. Operands, results and faults are as in magma_batched_systems.h. Each member's
 * values are contiguous and on the device. Its info is 1 if it holds a NaN or an Inf, which makes
 * its values NaN, and 2 if it did not converge.
 */
#ifndef MAGMA_BATCHED_SPECTRA_H
#define MAGMA_BATCHED_SPECTRA_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** heevd for each member: w ascending, and for MagmaVec the vectors in A. Else A is unchanged. */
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

/** gesvd for each member, with the same jobs. A is unchanged unless one is MagmaOverwriteVec. The
 * buffers of a factor that is not stored apart may be null. */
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

MAGMA_END_C

#endif
