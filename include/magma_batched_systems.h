/** @file Many independent linear systems in one call.
 *
 * Each routine does what its namesake in LAPACK does, batchCount times, and only enqueues. Operands
 * are laid out as magma_batched.h says. Each member has min(m, n) contiguous pivots, which count
 * from 1, and its info in dinfo[dinfo_offset + i]; both are on the device.
 *
 * The result is MAGMA_SUCCESS, -k if argument k is wrong, or an error code. The starts of the
 * _batched forms are checked on the device: if a member would end outside the buffer that is
 * argument k, none of its operands changes and its info is -k. getrs and potrs, which have no info,
 * skip such a member.
 */
#ifndef MAGMA_BATCHED_SYSTEMS_H
#define MAGMA_BATCHED_SYSTEMS_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** P A = L U, for members of m x n. info = i > 0 if U(i, i) is the first zero on U's diagonal; the
 * factorization is complete even so. */
magma_int_t magma_sgetrf_batched_strided(magma_int_t m, magma_int_t n, magmaFloat_ptr dA,
                                         size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_dgetrf_batched_strided(magma_int_t m, magma_int_t n, magmaDouble_ptr dA,
                                         size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_cgetrf_batched_strided(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr dA,
                                         size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_zgetrf_batched_strided(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr dA,
                                         size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_sgetrf_batched(magma_int_t m, magma_int_t n, magmaFloat_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_ptr dipiv,
                                 magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_dgetrf_batched(magma_int_t m, magma_int_t n, magmaDouble_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_ptr dipiv,
                                 magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_cgetrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_ptr dipiv,
                                 magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_zgetrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_ptr dipiv,
                                 magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);

/** Solves op(A) X = B with getrf's factors. X replaces B. */
magma_int_t magma_sgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                         magmaFloat_const_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_const_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaFloat_ptr dB,
                                         size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                         magmaDouble_const_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_const_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaDouble_ptr dB,
                                         size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                         magmaFloatComplex_const_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_const_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaFloatComplex_ptr dB,
                                         size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrs_batched_strided(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                         magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_const_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaDoubleComplex_ptr dB,
                                         size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_sgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                 magmaFloat_const_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda,
                                 magmaInt_const_ptr dipiv, magmaOffsets_const_ptr dipiv_starts,
                                 size_t dipiv_starts_offset, magmaFloat_ptr dB,
                                 magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                 magmaDouble_const_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda,
                                 magmaInt_const_ptr dipiv, magmaOffsets_const_ptr dipiv_starts,
                                 size_t dipiv_starts_offset, magmaDouble_ptr dB,
                                 magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                 magmaFloatComplex_const_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda,
                                 magmaInt_const_ptr dipiv, magmaOffsets_const_ptr dipiv_starts,
                                 size_t dipiv_starts_offset, magmaFloatComplex_ptr dB,
                                 magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                 magmaDoubleComplex_const_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda,
                                 magmaInt_const_ptr dipiv, magmaOffsets_const_ptr dipiv_starts,
                                 size_t dipiv_starts_offset, magmaDoubleComplex_ptr dB,
                                 magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);

/** getrf, then getrs. Where info > 0, B becomes undefined. */
magma_int_t magma_sgesv_batched_strided(magma_int_t n, magma_int_t nrhs, magmaFloat_ptr dA,
                                        size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                        magmaInt_ptr dipiv, size_t dipiv_offset,
                                        magma_int_t strideipiv, magmaFloat_ptr dB, size_t dB_offset,
                                        magma_int_t lddb, magma_int_t strideB, magmaInt_ptr dinfo,
                                        size_t dinfo_offset, magma_int_t batchCount,
                                        magma_queue_t queue);
magma_int_t magma_dgesv_batched_strided(magma_int_t n, magma_int_t nrhs, magmaDouble_ptr dA,
                                        size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                        magmaInt_ptr dipiv, size_t dipiv_offset,
                                        magma_int_t strideipiv, magmaDouble_ptr dB,
                                        size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                        magmaInt_ptr dinfo, size_t dinfo_offset,
                                        magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgesv_batched_strided(magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr dA,
                                        size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                        magmaInt_ptr dipiv, size_t dipiv_offset,
                                        magma_int_t strideipiv, magmaFloatComplex_ptr dB,
                                        size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                        magmaInt_ptr dinfo, size_t dinfo_offset,
                                        magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgesv_batched_strided(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr dA,
                                        size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                        magmaInt_ptr dipiv, size_t dipiv_offset,
                                        magma_int_t strideipiv, magmaDoubleComplex_ptr dB,
                                        size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                        magmaInt_ptr dinfo, size_t dinfo_offset,
                                        magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_sgesv_batched(magma_int_t n, magma_int_t nrhs, magmaFloat_ptr dA,
                                magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                magma_int_t ldda, magmaInt_ptr dipiv,
                                magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                magmaFloat_ptr dB, magmaOffsets_const_ptr dB_starts,
                                size_t dB_starts_offset, magma_int_t lddb, magmaInt_ptr dinfo,
                                size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgesv_batched(magma_int_t n, magma_int_t nrhs, magmaDouble_ptr dA,
                                magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                magma_int_t ldda, magmaInt_ptr dipiv,
                                magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                magmaDouble_ptr dB, magmaOffsets_const_ptr dB_starts,
                                size_t dB_starts_offset, magma_int_t lddb, magmaInt_ptr dinfo,
                                size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgesv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr dA,
                                magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                magma_int_t ldda, magmaInt_ptr dipiv,
                                magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                magmaFloatComplex_ptr dB, magmaOffsets_const_ptr dB_starts,
                                size_t dB_starts_offset, magma_int_t lddb, magmaInt_ptr dinfo,
                                size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgesv_batched(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr dA,
                                magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                magma_int_t ldda, magmaInt_ptr dipiv,
                                magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                magmaDoubleComplex_ptr dB, magmaOffsets_const_ptr dB_starts,
                                size_t dB_starts_offset, magma_int_t lddb, magmaInt_ptr dinfo,
                                size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);

/** Replaces getrf's factors by A's inverse. info is as for getrf; where it is positive, the result
 * is undefined. */
magma_int_t magma_sgetri_batched_strided(magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_const_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_dgetri_batched_strided(magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_const_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_cgetri_batched_strided(magma_int_t n, magmaFloatComplex_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_const_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_zgetri_batched_strided(magma_int_t n, magmaDoubleComplex_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_const_ptr dipiv, size_t dipiv_offset,
                                         magma_int_t strideipiv, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_sgetri_batched(magma_int_t n, magmaFloat_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda,
                                 magmaInt_const_ptr dipiv, magmaOffsets_const_ptr dipiv_starts,
                                 size_t dipiv_starts_offset, magmaInt_ptr dinfo,
                                 size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetri_batched(magma_int_t n, magmaDouble_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_const_ptr dipiv,
                                 magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_cgetri_batched(magma_int_t n, magmaFloatComplex_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_const_ptr dipiv,
                                 magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_zgetri_batched(magma_int_t n, magmaDoubleComplex_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_const_ptr dipiv,
                                 magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset,
                                 magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount,
                                 magma_queue_t queue);

/** The same, but the factors stay and the inverse goes to dX, which must not overlap them. */
magma_int_t magma_sgetri_outofplace_batched_strided(
    magma_int_t n, magmaFloat_const_ptr dA, size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
    magmaInt_const_ptr dipiv, size_t dipiv_offset, magma_int_t strideipiv, magmaFloat_ptr dX,
    size_t dX_offset, magma_int_t lddx, magma_int_t strideX, magmaInt_ptr dinfo,
    size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetri_outofplace_batched_strided(
    magma_int_t n, magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
    magma_int_t strideA, magmaInt_const_ptr dipiv, size_t dipiv_offset, magma_int_t strideipiv,
    magmaDouble_ptr dX, size_t dX_offset, magma_int_t lddx, magma_int_t strideX, magmaInt_ptr dinfo,
    size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetri_outofplace_batched_strided(
    magma_int_t n, magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
    magma_int_t strideA, magmaInt_const_ptr dipiv, size_t dipiv_offset, magma_int_t strideipiv,
    magmaFloatComplex_ptr dX, size_t dX_offset, magma_int_t lddx, magma_int_t strideX,
    magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetri_outofplace_batched_strided(
    magma_int_t n, magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
    magma_int_t strideA, magmaInt_const_ptr dipiv, size_t dipiv_offset, magma_int_t strideipiv,
    magmaDoubleComplex_ptr dX, size_t dX_offset, magma_int_t lddx, magma_int_t strideX,
    magmaInt_ptr dinfo, size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_sgetri_outofplace_batched(
    magma_int_t n, magmaFloat_const_ptr dA, magmaOffsets_const_ptr dA_starts,
    size_t dA_starts_offset, magma_int_t ldda, magmaInt_const_ptr dipiv,
    magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset, magmaFloat_ptr dX,
    magmaOffsets_const_ptr dX_starts, size_t dX_starts_offset, magma_int_t lddx, magmaInt_ptr dinfo,
    size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dgetri_outofplace_batched(
    magma_int_t n, magmaDouble_const_ptr dA, magmaOffsets_const_ptr dA_starts,
    size_t dA_starts_offset, magma_int_t ldda, magmaInt_const_ptr dipiv,
    magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset, magmaDouble_ptr dX,
    magmaOffsets_const_ptr dX_starts, size_t dX_starts_offset, magma_int_t lddx, magmaInt_ptr dinfo,
    size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cgetri_outofplace_batched(
    magma_int_t n, magmaFloatComplex_const_ptr dA, magmaOffsets_const_ptr dA_starts,
    size_t dA_starts_offset, magma_int_t ldda, magmaInt_const_ptr dipiv,
    magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset, magmaFloatComplex_ptr dX,
    magmaOffsets_const_ptr dX_starts, size_t dX_starts_offset, magma_int_t lddx, magmaInt_ptr dinfo,
    size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zgetri_outofplace_batched(
    magma_int_t n, magmaDoubleComplex_const_ptr dA, magmaOffsets_const_ptr dA_starts,
    size_t dA_starts_offset, magma_int_t ldda, magmaInt_const_ptr dipiv,
    magmaOffsets_const_ptr dipiv_starts, size_t dipiv_starts_offset, magmaDoubleComplex_ptr dX,
    magmaOffsets_const_ptr dX_starts, size_t dX_starts_offset, magma_int_t lddx, magmaInt_ptr dinfo,
    size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);

/** A = L L^H or U^H U, in the uplo triangle. info = i > 0 if the leading minor of order i is not
 * positive definite; only the one of order i - 1 then holds a factor. */
magma_int_t magma_spotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA,
                                         size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_ptr dinfo, size_t dinfo_offset,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dpotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA,
                                         size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_ptr dinfo, size_t dinfo_offset,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrf_batched_strided(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
                                         size_t dA_offset, magma_int_t ldda, magma_int_t strideA,
                                         magmaInt_ptr dinfo, size_t dinfo_offset,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zpotrf_batched_strided(magma_uplo_t uplo, magma_int_t n,
                                         magmaDoubleComplex_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA, magmaInt_ptr dinfo,
                                         size_t dinfo_offset, magma_int_t batchCount,
                                         magma_queue_t queue);
magma_int_t magma_spotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_ptr dinfo, size_t dinfo_offset,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_ptr dinfo, size_t dinfo_offset,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_ptr dinfo, size_t dinfo_offset,
                                 magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr dA,
                                 magmaOffsets_const_ptr dA_starts, size_t dA_starts_offset,
                                 magma_int_t ldda, magmaInt_ptr dinfo, size_t dinfo_offset,
                                 magma_int_t batchCount, magma_queue_t queue);

/** Solves A X = B with potrf's factor. X replaces B. */
magma_int_t magma_spotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                         magmaFloat_const_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA, magmaFloat_ptr dB,
                                         size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dpotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                         magmaDouble_const_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA, magmaDouble_ptr dB,
                                         size_t dB_offset, magma_int_t lddb, magma_int_t strideB,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                         magmaFloatComplex_const_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaFloatComplex_ptr dB, size_t dB_offset,
                                         magma_int_t lddb, magma_int_t strideB,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zpotrs_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                         magmaDoubleComplex_const_ptr dA, size_t dA_offset,
                                         magma_int_t ldda, magma_int_t strideA,
                                         magmaDoubleComplex_ptr dB, size_t dB_offset,
                                         magma_int_t lddb, magma_int_t strideB,
                                         magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_spotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                 magmaFloat_const_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaFloat_ptr dB,
                                 magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                 magmaDouble_const_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda, magmaDouble_ptr dB,
                                 magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                 magmaFloatComplex_const_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda,
                                 magmaFloatComplex_ptr dB, magmaOffsets_const_ptr dB_starts,
                                 size_t dB_starts_offset, magma_int_t lddb, magma_int_t batchCount,
                                 magma_queue_t queue);
magma_int_t magma_zpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                 magmaDoubleComplex_const_ptr dA, magmaOffsets_const_ptr dA_starts,
                                 size_t dA_starts_offset, magma_int_t ldda,
                                 magmaDoubleComplex_ptr dB, magmaOffsets_const_ptr dB_starts,
                                 size_t dB_starts_offset, magma_int_t lddb, magma_int_t batchCount,
                                 magma_queue_t queue);

/** potrf, then potrs. Where info > 0, B becomes undefined. */
magma_int_t magma_sposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                        magmaFloat_ptr dA, size_t dA_offset, magma_int_t ldda,
                                        magma_int_t strideA, magmaFloat_ptr dB, size_t dB_offset,
                                        magma_int_t lddb, magma_int_t strideB, magmaInt_ptr dinfo,
                                        size_t dinfo_offset, magma_int_t batchCount,
                                        magma_queue_t queue);
magma_int_t magma_dposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                        magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                                        magma_int_t strideA, magmaDouble_ptr dB, size_t dB_offset,
                                        magma_int_t lddb, magma_int_t strideB, magmaInt_ptr dinfo,
                                        size_t dinfo_offset, magma_int_t batchCount,
                                        magma_queue_t queue);
magma_int_t magma_cposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                        magmaFloatComplex_ptr dA, size_t dA_offset,
                                        magma_int_t ldda, magma_int_t strideA,
                                        magmaFloatComplex_ptr dB, size_t dB_offset,
                                        magma_int_t lddb, magma_int_t strideB, magmaInt_ptr dinfo,
                                        size_t dinfo_offset, magma_int_t batchCount,
                                        magma_queue_t queue);
magma_int_t magma_zposv_batched_strided(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                        magmaDoubleComplex_ptr dA, size_t dA_offset,
                                        magma_int_t ldda, magma_int_t strideA,
                                        magmaDoubleComplex_ptr dB, size_t dB_offset,
                                        magma_int_t lddb, magma_int_t strideB, magmaInt_ptr dinfo,
                                        size_t dinfo_offset, magma_int_t batchCount,
                                        magma_queue_t queue);
magma_int_t magma_sposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                magmaFloat_ptr dA, magmaOffsets_const_ptr dA_starts,
                                size_t dA_starts_offset, magma_int_t ldda, magmaFloat_ptr dB,
                                magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                magma_int_t lddb, magmaInt_ptr dinfo, size_t dinfo_offset,
                                magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_dposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                magmaDouble_ptr dA, magmaOffsets_const_ptr dA_starts,
                                size_t dA_starts_offset, magma_int_t ldda, magmaDouble_ptr dB,
                                magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                magma_int_t lddb, magmaInt_ptr dinfo, size_t dinfo_offset,
                                magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_cposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                magmaFloatComplex_ptr dA, magmaOffsets_const_ptr dA_starts,
                                size_t dA_starts_offset, magma_int_t ldda, magmaFloatComplex_ptr dB,
                                magmaOffsets_const_ptr dB_starts, size_t dB_starts_offset,
                                magma_int_t lddb, magmaInt_ptr dinfo, size_t dinfo_offset,
                                magma_int_t batchCount, magma_queue_t queue);
magma_int_t magma_zposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                magmaDoubleComplex_ptr dA, magmaOffsets_const_ptr dA_starts,
                                size_t dA_starts_offset, magma_int_t ldda,
                                magmaDoubleComplex_ptr dB, magmaOffsets_const_ptr dB_starts,
                                size_t dB_starts_offset, magma_int_t lddb, magmaInt_ptr dinfo,
                                size_t dinfo_offset, magma_int_t batchCount, magma_queue_t queue);

MAGMA_END_C

#endif
