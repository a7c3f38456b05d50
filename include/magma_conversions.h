/** @file Conversions between the precisions, and the updates of iterative refinement. Buffers whose
 * names start with dS are in single precision. */
#ifndef MAGMA_CONVERSIONS_H
#define MAGMA_CONVERSIONS_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** SA = A, rounded: all of an m x n matrix, or one triangle of order n. Waits. *info is 1 if a part
 * of some element exceeds FLT_MAX in magnitude, else 0 or the code of an error. */
void magmablas_dlag2s(magma_int_t m, magma_int_t n, magmaDouble_const_ptr dA, size_t dA_offset,
                      magma_int_t ldda, magmaFloat_ptr dSA, size_t dSA_offset, magma_int_t lddsa,
                      magma_queue_t queue, magma_int_t* info);
void magmablas_zlag2c(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr dA,
                      size_t dA_offset, magma_int_t ldda, magmaFloatComplex_ptr dSA,
                      size_t dSA_offset, magma_int_t lddsa, magma_queue_t queue, magma_int_t* info);
void magmablas_dlat2s(magma_uplo_t uplo, magma_int_t n, magmaDouble_const_ptr dA, size_t dA_offset,
                      magma_int_t ldda, magmaFloat_ptr dSA, size_t dSA_offset, magma_int_t lddsa,
                      magma_queue_t queue, magma_int_t* info);
void magmablas_zlat2c(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_const_ptr dA,
                      size_t dA_offset, magma_int_t ldda, magmaFloatComplex_ptr dSA,
                      size_t dSA_offset, magma_int_t lddsa, magma_queue_t queue, magma_int_t* info);

/** A = SA, likewise. Only enqueues. *info is 0 or the code of an error. */
void magmablas_slag2d(magma_int_t m, magma_int_t n, magmaFloat_const_ptr dSA, size_t dSA_offset,
                      magma_int_t lddsa, magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                      magma_queue_t queue, magma_int_t* info);
void magmablas_clag2z(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr dSA,
                      size_t dSA_offset, magma_int_t lddsa, magmaDoubleComplex_ptr dA,
                      size_t dA_offset, magma_int_t ldda, magma_queue_t queue, magma_int_t* info);
void magmablas_slat2d(magma_uplo_t uplo, magma_int_t n, magmaFloat_const_ptr dSA, size_t dSA_offset,
                      magma_int_t lddsa, magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                      magma_queue_t queue, magma_int_t* info);
void magmablas_clat2z(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_const_ptr dSA,
                      size_t dSA_offset, magma_int_t lddsa, magmaDoubleComplex_ptr dA,
                      size_t dA_offset, magma_int_t ldda, magma_queue_t queue, magma_int_t* info);

/** Row i of SA = row ipiv[i] of A if incx > 0, and row i of A = row ipiv[i] of SA if incx < 0. Both
 * are m x n, with leading dimension ldda. ipiv is a permutation that counts from 0, not a list of
 * interchanges. It is on the host, and is read before the call returns. Only enqueues. */
void magmablas_dslaswp(magma_int_t n, magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                       magmaFloat_ptr dSA, size_t dSA_offset, magma_int_t m,
                       const magma_int_t* ipiv, magma_int_t incx, magma_queue_t queue);
void magmablas_zclaswp(magma_int_t n, magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                       magmaFloatComplex_ptr dSA, size_t dSA_offset, magma_int_t m,
                       const magma_int_t* ipiv, magma_int_t incx, magma_queue_t queue);

/** x += r, then w = b, on m contiguous elements. Only enqueues. */
void magmablas_dsaxpycp(magma_int_t m, magmaFloat_const_ptr dSr, size_t dSr_offset,
                        magmaDouble_ptr dx, size_t dx_offset, magmaDouble_const_ptr db,
                        size_t db_offset, magmaDouble_ptr dw, size_t dw_offset,
                        magma_queue_t queue);
void magmablas_zcaxpycp(magma_int_t m, magmaFloatComplex_const_ptr dSr, size_t dSr_offset,
                        magmaDoubleComplex_ptr dx, size_t dx_offset,
                        magmaDoubleComplex_const_ptr db, size_t db_offset,
                        magmaDoubleComplex_ptr dw, size_t dw_offset, magma_queue_t queue);

/** x += r, then r = b, on m contiguous elements. Only enqueues. */
void magmablas_daxpycp(magma_int_t m, magmaDouble_ptr dr, size_t dr_offset, magmaDouble_ptr dx,
                       size_t dx_offset, magmaDouble_const_ptr db, size_t db_offset,
                       magma_queue_t queue);
void magmablas_zaxpycp(magma_int_t m, magmaDoubleComplex_ptr dr, size_t dr_offset,
                       magmaDoubleComplex_ptr dx, size_t dx_offset, magmaDoubleComplex_const_ptr db,
                       size_t db_offset, magma_queue_t queue);

MAGMA_END_C

#endif
