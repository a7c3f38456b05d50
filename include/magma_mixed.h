/** @file Double-precision solutions from single-precision factors, by iterative refinement.
 *
 * Buffers whose names start with dS are in single precision. B and X have nrhs columns, and B is
 * never changed. Each routine returns *info: 0 on success, minus the position of a bad argument, a
 * MAGMA_ERR_ code, or i > 0 if the factorization in double precision failed at column i.
 *
 * The solvers wait. They stop when each column has |r| <= sqrt(n) u |A| |x| in the infinity norm,
 * with u = 2^-53 and n the number of rows. *iter >= 0 then counts the corrections, and dA is
 * intact. With *iter < 0 they solved in double precision instead, and dA holds that factorization:
 *
 *     -2   an element of A, B or a residual is too large for single precision
 *     -3   the factorization in single precision failed
 *     -31  30 corrections were not enough, or a residual was NaN
 */
#ifndef MAGMA_MIXED_H
#define MAGMA_MIXED_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** Solves A X = B for a Hermitian positive definite A of order n, given by its `uplo` triangle.
 * dwork holds n nrhs elements, and dSwork n (n + nrhs). */
magma_int_t magma_dsposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr dA,
                             size_t dA_offset, magma_int_t ldda, magmaDouble_const_ptr dB,
                             size_t dB_offset, magma_int_t lddb, magmaDouble_ptr dX,
                             size_t dX_offset, magma_int_t lddx, magmaDouble_ptr dwork,
                             size_t dwork_offset, magmaFloat_ptr dSwork, size_t dSwork_offset,
                             magma_int_t* iter, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zcposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                             magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magmaDoubleComplex_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                             magmaDoubleComplex_ptr dX, size_t dX_offset, magma_int_t lddx,
                             magmaDoubleComplex_ptr dwork, size_t dwork_offset,
                             magmaFloatComplex_ptr dSwork, size_t dSwork_offset, magma_int_t* iter,
                             magma_queue_t queue, magma_int_t* info);

/** Solves op(A) X = B for a general A, with the same workspace. The n pivots of the last
 * factorization, as getrf numbers them, end both in ipiv on the host and in dipiv. If *iter >= 0,
 * dSwork starts with the factors in single precision, with leading dimension n. */
magma_int_t magma_dsgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                             magmaDouble_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magma_int_t* ipiv, magmaInt_ptr dipiv, magmaDouble_const_ptr dB,
                             size_t dB_offset, magma_int_t lddb, magmaDouble_ptr dX,
                             size_t dX_offset, magma_int_t lddx, magmaDouble_ptr dwork,
                             size_t dwork_offset, magmaFloat_ptr dSwork, size_t dSwork_offset,
                             magma_int_t* iter, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zcgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                             magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                             magma_int_t* ipiv, magmaInt_ptr dipiv, magmaDoubleComplex_const_ptr dB,
                             size_t dB_offset, magma_int_t lddb, magmaDoubleComplex_ptr dX,
                             size_t dX_offset, magma_int_t lddx, magmaDoubleComplex_ptr dwork,
                             size_t dwork_offset, magmaFloatComplex_ptr dSwork,
                             size_t dSwork_offset, magma_int_t* iter, magma_queue_t queue,
                             magma_int_t* info);

/** Solves op(A) X = B in single precision, without refinement, from getrf's factors dSA and its
 * pivots dipiv. A pivot outside 1..n moves no row. dSX is workspace of n nrhs elements. Only
 * enqueues. */
magma_int_t magma_dsgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                              magmaFloat_const_ptr dSA, size_t dSA_offset, magma_int_t lddsa,
                              magmaInt_const_ptr dipiv, size_t dipiv_offset,
                              magmaDouble_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                              magmaDouble_ptr dX, size_t dX_offset, magma_int_t lddx,
                              magmaFloat_ptr dSX, size_t dSX_offset, magma_queue_t queue,
                              magma_int_t* info);
magma_int_t magma_zcgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                              magmaFloatComplex_const_ptr dSA, size_t dSA_offset, magma_int_t lddsa,
                              magmaInt_const_ptr dipiv, size_t dipiv_offset,
                              magmaDoubleComplex_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                              magmaDoubleComplex_ptr dX, size_t dX_offset, magma_int_t lddx,
                              magmaFloatComplex_ptr dSX, size_t dSX_offset, magma_queue_t queue,
                              magma_int_t* info);

/** Minimises |A X - B| by QR, for an m x n matrix A of full rank with m >= n. X has n rows. The
 * residual only becomes small if the equations are consistent, so any other problem ends with *iter
 * = -31. */
magma_int_t magma_dsgeqrsv_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr dA,
                               size_t dA_offset, magma_int_t ldda, magmaDouble_const_ptr dB,
                               size_t dB_offset, magma_int_t lddb, magmaDouble_ptr dX,
                               size_t dX_offset, magma_int_t lddx, magma_int_t* iter,
                               magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zcgeqrsv_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                               magmaDoubleComplex_ptr dA, size_t dA_offset, magma_int_t ldda,
                               magmaDoubleComplex_const_ptr dB, size_t dB_offset, magma_int_t lddb,
                               magmaDoubleComplex_ptr dX, size_t dX_offset, magma_int_t lddx,
                               magma_int_t* iter, magma_queue_t queue, magma_int_t* info);

MAGMA_END_C

#endif
