/** @file Row interchanges in a matrix of n columns. These routines only enqueue.
 *
 * Rows and pivots count from 1. Row k is swapped with row
 *   ipiv[(k - 1) inci]              for k from k1 up to k2, if inci > 0;
 *   ipiv[k1 - 1 + (k - k1) |inci|]  for k from k2 down to k1, if inci < 0, as in LAPACK.
 * The matrix has as many rows as fit in its buffer without overlapping.
 */
#ifndef MAGMA_LASWP_H
#define MAGMA_LASWP_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** For row-major storage: each row is contiguous, and ldda after the last. ipiv is read before the
 * call returns, and a pivot outside the matrix is an error. */
void magmablas_slaswp(magma_int_t n, magmaFloat_ptr dAT, size_t dAT_offset, magma_int_t ldda,
                      magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci,
                      magma_queue_t queue);
void magmablas_dlaswp(magma_int_t n, magmaDouble_ptr dAT, size_t dAT_offset, magma_int_t ldda,
                      magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci,
                      magma_queue_t queue);
void magmablas_claswp(magma_int_t n, magmaFloatComplex_ptr dAT, size_t dAT_offset, magma_int_t ldda,
                      magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci,
                      magma_queue_t queue);
void magmablas_zlaswp(magma_int_t n, magmaDoubleComplex_ptr dAT, size_t dAT_offset,
                      magma_int_t ldda, magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv,
                      magma_int_t inci, magma_queue_t queue);

/** laswp with element (i, j), counted from 0, at i ldx + j ldy. Column-major storage has ldx = 1.
 */
void magmablas_slaswpx(magma_int_t n, magmaFloat_ptr dA, size_t dA_offset, magma_int_t ldx,
                       magma_int_t ldy, magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv,
                       magma_int_t inci, magma_queue_t queue);
void magmablas_dlaswpx(magma_int_t n, magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldx,
                       magma_int_t ldy, magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv,
                       magma_int_t inci, magma_queue_t queue);
void magmablas_claswpx(magma_int_t n, magmaFloatComplex_ptr dA, size_t dA_offset, magma_int_t ldx,
                       magma_int_t ldy, magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv,
                       magma_int_t inci, magma_queue_t queue);
void magmablas_zlaswpx(magma_int_t n, magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldx,
                       magma_int_t ldy, magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv,
                       magma_int_t inci, magma_queue_t queue);

/** laswp with pivots on the device. One that is outside the matrix moves nothing. */
void magmablas_slaswp2(magma_int_t n, magmaFloat_ptr dAT, size_t dAT_offset, magma_int_t ldda,
                       magma_int_t k1, magma_int_t k2, magmaInt_const_ptr dipiv,
                       size_t dipiv_offset, magma_int_t inci, magma_queue_t queue);
void magmablas_dlaswp2(magma_int_t n, magmaDouble_ptr dAT, size_t dAT_offset, magma_int_t ldda,
                       magma_int_t k1, magma_int_t k2, magmaInt_const_ptr dipiv,
                       size_t dipiv_offset, magma_int_t inci, magma_queue_t queue);
void magmablas_claswp2(magma_int_t n, magmaFloatComplex_ptr dAT, size_t dAT_offset,
                       magma_int_t ldda, magma_int_t k1, magma_int_t k2, magmaInt_const_ptr dipiv,
                       size_t dipiv_offset, magma_int_t inci, magma_queue_t queue);
void magmablas_zlaswp2(magma_int_t n, magmaDoubleComplex_ptr dAT, size_t dAT_offset,
                       magma_int_t ldda, magma_int_t k1, magma_int_t k2, magmaInt_const_ptr dipiv,
                       size_t dipiv_offset, magma_int_t inci, magma_queue_t queue);

MAGMA_END_C

#endif
