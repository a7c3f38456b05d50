/** @file Copying, setting, scaling and transposing matrices. These routines only enqueue. */
#ifndef MAGMA_ELEMENTWISE_H
#define MAGMA_ELEMENTWISE_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** B = A, both m x n: one triangle for Lower or Upper, and all for any other `uplo`. */
void magmablas_slacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloat_const_ptr dA,
                      size_t dA_offset, magma_int_t ldda, magmaFloat_ptr dB, size_t dB_offset,
                      magma_int_t lddb, magma_queue_t queue);
void magmablas_dlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDouble_const_ptr dA,
                      size_t dA_offset, magma_int_t ldda, magmaDouble_ptr dB, size_t dB_offset,
                      magma_int_t lddb, magma_queue_t queue);
void magmablas_clacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                      magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                      magmaFloatComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                      magma_queue_t queue);
void magmablas_zlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                      magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                      magmaDoubleComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                      magma_queue_t queue);

/** Sets the Lower, Upper or Full part of the m x n matrix A: its diagonal to `diag`, and the rest
 * to `offdiag`. */
void magmablas_slaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag, float diag,
                      magmaFloat_ptr dA, size_t dA_offset, magma_int_t ldda, magma_queue_t queue);
void magmablas_dlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag, double diag,
                      magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda, magma_queue_t queue);
void magmablas_claset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag,
                      magmaFloatComplex diag, magmaFloatComplex_ptr dA, size_t dA_offset,
                      magma_int_t ldda, magma_queue_t queue);
void magmablas_zlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex offdiag,
                      magmaDoubleComplex diag, magmaDoubleComplex_ptr dA, size_t dA_offset,
                      magma_int_t ldda, magma_queue_t queue);

/** laset on the first k diagonals of the Lower or Upper triangle, the main one included. */
void magmablas_slaset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k,
                           float offdiag, float diag, magmaFloat_ptr dA, size_t dA_offset,
                           magma_int_t ldda, magma_queue_t queue);
void magmablas_dlaset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k,
                           double offdiag, double diag, magmaDouble_ptr dA, size_t dA_offset,
                           magma_int_t ldda, magma_queue_t queue);
void magmablas_claset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k,
                           magmaFloatComplex offdiag, magmaFloatComplex diag,
                           magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                           magma_queue_t queue);
void magmablas_zlaset_band(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magma_int_t k,
                           magmaDoubleComplex offdiag, magmaDoubleComplex diag,
                           magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                           magma_queue_t queue);

/** B += alpha A, both m x n. With alpha = 0, A is not read. */
void magmablas_sgeadd(magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr dA,
                      size_t dA_offset, magma_int_t ldda, magmaFloat_ptr dB, size_t dB_offset,
                      magma_int_t lddb, magma_queue_t queue);
void magmablas_dgeadd(magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr dA,
                      size_t dA_offset, magma_int_t ldda, magmaDouble_ptr dB, size_t dB_offset,
                      magma_int_t lddb, magma_queue_t queue);
void magmablas_cgeadd(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                      magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                      magmaFloatComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                      magma_queue_t queue);
void magmablas_zgeadd(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                      magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                      magmaDoubleComplex_ptr dB, size_t dB_offset, magma_int_t lddb,
                      magma_queue_t queue);

/** Multiplies the Lower, Upper, Hessenberg or Full part of the m x n matrix A by cto / cfrom, even
 * if that quotient would overflow or underflow. cfrom must not be 0, and neither may be NaN. kl and
 * ku are not used. *info is 0 or the code of an error. */
void magmablas_slascl(magma_type_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto,
                      magma_int_t m, magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                      magma_int_t ldda, magma_queue_t queue, magma_int_t* info);
void magmablas_dlascl(magma_type_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto,
                      magma_int_t m, magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                      magma_int_t ldda, magma_queue_t queue, magma_int_t* info);
void magmablas_clascl(magma_type_t type, magma_int_t kl, magma_int_t ku, float cfrom, float cto,
                      magma_int_t m, magma_int_t n, magmaFloatComplex_ptr dA, size_t dA_offset,
                      magma_int_t ldda, magma_queue_t queue, magma_int_t* info);
void magmablas_zlascl(magma_type_t type, magma_int_t kl, magma_int_t ku, double cfrom, double cto,
                      magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr dA, size_t dA_offset,
                      magma_int_t ldda, magma_queue_t queue, magma_int_t* info);

/** AT = A^T, without conjugation. A is m x n, and the two must not overlap. */
void magmablas_stranspose(magma_int_t m, magma_int_t n, magmaFloat_const_ptr dA, size_t dA_offset,
                          magma_int_t ldda, magmaFloat_ptr dAT, size_t dAT_offset,
                          magma_int_t lddat, magma_queue_t queue);
void magmablas_dtranspose(magma_int_t m, magma_int_t n, magmaDouble_const_ptr dA, size_t dA_offset,
                          magma_int_t ldda, magmaDouble_ptr dAT, size_t dAT_offset,
                          magma_int_t lddat, magma_queue_t queue);
void magmablas_ctranspose(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr dA,
                          size_t dA_offset, magma_int_t ldda, magmaFloatComplex_ptr dAT,
                          size_t dAT_offset, magma_int_t lddat, magma_queue_t queue);
void magmablas_ztranspose(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr dA,
                          size_t dA_offset, magma_int_t ldda, magmaDoubleComplex_ptr dAT,
                          size_t dAT_offset, magma_int_t lddat, magma_queue_t queue);

/** A = A^T, without conjugation. A is n x n. */
void magmablas_stranspose_inplace(magma_int_t n, magmaFloat_ptr dA, size_t dA_offset,
                                  magma_int_t ldda, magma_queue_t queue);
void magmablas_dtranspose_inplace(magma_int_t n, magmaDouble_ptr dA, size_t dA_offset,
                                  magma_int_t ldda, magma_queue_t queue);
void magmablas_ctranspose_inplace(magma_int_t n, magmaFloatComplex_ptr dA, size_t dA_offset,
                                  magma_int_t ldda, magma_queue_t queue);
void magmablas_ztranspose_inplace(magma_int_t n, magmaDoubleComplex_ptr dA, size_t dA_offset,
                                  magma_int_t ldda, magma_queue_t queue);

/** Conjugates the `uplo` triangle of the m x m matrix A into the other. The diagonal is left as it
 * is. */
void magmablas_ssymmetrize(magma_uplo_t uplo, magma_int_t m, magmaFloat_ptr dA, size_t dA_offset,
                           magma_int_t ldda, magma_queue_t queue);
void magmablas_dsymmetrize(magma_uplo_t uplo, magma_int_t m, magmaDouble_ptr dA, size_t dA_offset,
                           magma_int_t ldda, magma_queue_t queue);
void magmablas_csymmetrize(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex_ptr dA,
                           size_t dA_offset, magma_int_t ldda, magma_queue_t queue);
void magmablas_zsymmetrize(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex_ptr dA,
                           size_t dA_offset, magma_int_t ldda, magma_queue_t queue);

/** symmetrize on `ntile` blocks of order m, each `mstride` rows and `nstride` columns after the
 * last. The blocks must not overlap. */
void magmablas_ssymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, magmaFloat_ptr dA,
                                 size_t dA_offset, magma_int_t ldda, magma_int_t ntile,
                                 magma_int_t mstride, magma_int_t nstride, magma_queue_t queue);
void magmablas_dsymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, magmaDouble_ptr dA,
                                 size_t dA_offset, magma_int_t ldda, magma_int_t ntile,
                                 magma_int_t mstride, magma_int_t nstride, magma_queue_t queue);
void magmablas_csymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex_ptr dA,
                                 size_t dA_offset, magma_int_t ldda, magma_int_t ntile,
                                 magma_int_t mstride, magma_int_t nstride, magma_queue_t queue);
void magmablas_zsymmetrize_tiles(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex_ptr dA,
                                 size_t dA_offset, magma_int_t ldda, magma_int_t ntile,
                                 magma_int_t mstride, magma_int_t nstride, magma_queue_t queue);

/** Launches a kernel that does nothing, to measure what a launch costs. The buffers may be NULL. */
void magmablas_empty(magmaDouble_ptr dA, magmaDouble_ptr dB, magmaDouble_ptr dC,
                     magma_queue_t queue);

MAGMA_END_C

#endif
