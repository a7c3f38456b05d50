/* Generated from interface_opencl/routines/ by `make generate`. Do not edit. */
/** @file Tridiagonal eigenproblems and bidiagonal SVDs, by divide and conquer.
 *
 * As in LAPACK's routines of this method, a value's error is in general small beside the largest
 * value.
 */
#ifndef MAGMA_TRIDIAGONAL_H
#define MAGMA_TRIDIAGONAL_H

#include "../magma_types.h"

MAGMA_BEGIN_C

/**
 * The eigenvalues of a real symmetric tridiagonal matrix, and some or all of its eigenvectors.
 *
 * It waits for its results. Below, square is n n.
 *
 * @param[in] range Whether all eigenvalues are wanted, those in an interval, or those with certain
 *   numbers. It is MagmaRangeAll, MagmaRangeV or MagmaRangeI.
 * @param[in] n The order of Z.
 * @param[in] vl For MagmaRangeV, the wanted eigenvalues are above this.
 * @param[in] vu They go up to this. It must be greater than vl.
 * @param[in] il For MagmaRangeI, the number of the first wanted eigenvalue. It must be from 1 to
 *   max(1, n).
 * @param[in] iu The number of the last. It must be from min(n, il) to n.
 * @param[in,out] d The diagonal, which all the eigenvalues replace, ascending. It has n elements on
 *   the host.
 * @param[in] e The elements beside the diagonal. It has n - 1 elements on the host.
 * @param[out] Z Column j becomes the vector of eigenvalue j if that is wanted, and is otherwise
 *   left alone. It is n by n on the host.
 * @param[in] ldz The leading dimension of Z: at least 1, and at least the number of stored rows.
 * @param[in] rwork A host array, whose first element gets the length to use.
 * @param[in] lrwork Its length, which is at least 1; or -1 to ask for it.
 * @param[in] iwork A host array, whose first element gets the length to use.
 * @param[in] liwork Its length, which is at least 1; or -1 to ask for it.
 * @param[out] dwork Workspace on the device. It has square elements.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is 1, with
 *   nothing changed, if d or e holds a NaN or an Inf.
 * @return The value of *info.
 */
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

/**
 * The singular value decomposition B = U diag(d) VT of a bidiagonal matrix.
 *
 * It waits for its results. Below, nv is n if vectors are wanted, and else 0.
 *
 * @param[in] uplo The side of the diagonal on which e lies. It is MagmaLower or MagmaUpper.
 * @param[in] compq Whether U and VT are wanted. Tiny values have high relative accuracy in either
 *   case. It is MagmaIVec or MagmaNoVec.
 * @param[in] n The length of d.
 * @param[in,out] d The diagonal, which the singular values replace, descending. It has n elements
 *   on the host.
 * @param[in] e The elements beside the diagonal. It has n - 1 elements on the host.
 * @param[out] U The left vectors. It is nv by nv on the host.
 * @param[in] ldu The leading dimension of U: at least 1, and at least the number of stored rows.
 * @param[out] VT The right vectors, as rows. It is nv by nv on the host.
 * @param[in] ldvt The leading dimension of VT: at least 1, and at least the number of stored rows.
 * @param[in] queue An in-order queue, which also gives the context and the device.
 * @param[out] info 0, minus the position of a bad argument, or a MAGMA_ERR_ code. It is 1, with
 *   nothing changed, if d or e holds a NaN or an Inf.
 * @return The value of *info.
 */
magma_int_t magma_sbdsdc(magma_uplo_t uplo, magma_vec_t compq, magma_int_t n, float* d, float* e,
                         float* U, magma_int_t ldu, float* VT, magma_int_t ldvt,
                         magma_queue_t queue, magma_int_t* info);
magma_int_t magma_dbdsdc(magma_uplo_t uplo, magma_vec_t compq, magma_int_t n, double* d, double* e,
                         double* U, magma_int_t ldu, double* VT, magma_int_t ldvt,
                         magma_queue_t queue, magma_int_t* info);

MAGMA_END_C

#endif
