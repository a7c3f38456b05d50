/** @file Tridiagonal eigenproblems and bidiagonal SVDs, by divide and conquer.
 *
 * Arrays are in host memory, and e is only read. Each routine waits, and returns *info: 0 on
 * success, minus the position of a bad argument, a MAGMA_ERR_ code, or 1, with nothing changed,
 * when d or e holds a NaN or an Inf. A value's error is small beside the largest value.
 */
#ifndef MAGMA_TRIDIAGONAL_H
#define MAGMA_TRIDIAGONAL_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** The eigenvalues and eigenvectors of the real symmetric matrix with diagonal d (n elements) and
 * off-diagonal e (n - 1). d becomes all the eigenvalues, ascending. Column j of the n x n matrix Z
 * becomes the vector of eigenvalue j, if `range` selects it, and is otherwise left alone:
 * MagmaRangeAll selects all, MagmaRangeV those in (vl, vu], MagmaRangeI numbers il to iu, from 1.
 *
 * dwork holds n^2 reals. lrwork = -1 or liwork = -1 is a query, answered in rwork[0] and iwork[0]
 * with clMAGMA's sizes; any positive length is accepted. */
magma_int_t magma_sstedx(magma_range_t range, magma_int_t n, float vl, float vu, magma_int_t il,
                         magma_int_t iu, float* d, float* e, float* Z, magma_int_t ldz,
                         float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                         magmaFloat_ptr dwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dstedx(magma_range_t range, magma_int_t n, double vl, double vu, magma_int_t il,
                         magma_int_t iu, double* d, double* e, double* Z, magma_int_t ldz,
                         double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                         magmaDouble_ptr dwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_cstedx(magma_range_t range, magma_int_t n, float vl, float vu, magma_int_t il,
                         magma_int_t iu, float* d, float* e, magmaFloatComplex* Z, magma_int_t ldz,
                         float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                         magmaFloat_ptr dwork, magma_queue_t queue, magma_int_t* info);
magma_int_t magma_zstedx(magma_range_t range, magma_int_t n, double vl, double vu, magma_int_t il,
                         magma_int_t iu, double* d, double* e, magmaDoubleComplex* Z,
                         magma_int_t ldz, double* rwork, magma_int_t lrwork, magma_int_t* iwork,
                         magma_int_t liwork, magmaDouble_ptr dwork, magma_queue_t queue,
                         magma_int_t* info);

/** B = U diag(d) VT, for the B with diagonal d (n elements) and e (n - 1) on its `uplo` side. d
 * becomes the singular values, descending. compq is MagmaIVec for the n x n matrices U and VT, or
 * MagmaNoVec for the same values without them. */
magma_int_t magma_sbdsdc(magma_uplo_t uplo, magma_vec_t compq, magma_int_t n, float* d, float* e,
                         float* U, magma_int_t ldu, float* VT, magma_int_t ldvt,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dbdsdc(magma_uplo_t uplo, magma_vec_t compq, magma_int_t n, double* d, double* e,
                         double* U, magma_int_t ldu, double* VT, magma_int_t ldvt,
                         magma_queue_t queue, magma_int_t* info);

MAGMA_END_C

#endif
