/** @file Level-1 BLAS.
 *
 * Vectors have n elements. An increment must not be 0; with a negative one, the first element is
 * the last in memory, in every routine. A routine that returns a value waits for it, and returns 0
 * after an error. Its _async form stores that value in dresult instead and, like all the others,
 * only enqueues. The same call on the same device always gives the same bits.
 */
#ifndef MAGMA_BLAS1_H
#define MAGMA_BLAS1_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** y = x */
void magma_scopy(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloat_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_dcopy(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDouble_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_ccopy(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_zcopy(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex_ptr dy, size_t dy_offset, magma_int_t incy,
                 magma_queue_t queue);

/** Exchanges x and y. The two sets of names are the same routine. */
void magma_sswap(magma_int_t n, magmaFloat_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloat_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_dswap(magma_int_t n, magmaDouble_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDouble_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_cswap(magma_int_t n, magmaFloatComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magma_zswap(magma_int_t n, magmaDoubleComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex_ptr dy, size_t dy_offset, magma_int_t incy,
                 magma_queue_t queue);
void magmablas_sswap(magma_int_t n, magmaFloat_ptr dx, size_t dx_offset, magma_int_t incx,
                     magmaFloat_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magmablas_dswap(magma_int_t n, magmaDouble_ptr dx, size_t dx_offset, magma_int_t incx,
                     magmaDouble_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
void magmablas_cswap(magma_int_t n, magmaFloatComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                     magmaFloatComplex_ptr dy, size_t dy_offset, magma_int_t incy,
                     magma_queue_t queue);
void magmablas_zswap(magma_int_t n, magmaDoubleComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                     magmaDoubleComplex_ptr dy, size_t dy_offset, magma_int_t incy,
                     magma_queue_t queue);

/** x = alpha x. With alpha = 0, a NaN or an infinity gives NaN: scal cannot clear a vector. */
void magma_sscal(magma_int_t n, float alpha, magmaFloat_ptr dx, size_t dx_offset, magma_int_t incx,
                 magma_queue_t queue);
void magma_dscal(magma_int_t n, double alpha, magmaDouble_ptr dx, size_t dx_offset,
                 magma_int_t incx, magma_queue_t queue);
void magma_cscal(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_ptr dx, size_t dx_offset,
                 magma_int_t incx, magma_queue_t queue);
void magma_zscal(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_ptr dx,
                 size_t dx_offset, magma_int_t incx, magma_queue_t queue);
void magma_csscal(magma_int_t n, float alpha, magmaFloatComplex_ptr dx, size_t dx_offset,
                  magma_int_t incx, magma_queue_t queue);
void magma_zdscal(magma_int_t n, double alpha, magmaDoubleComplex_ptr dx, size_t dx_offset,
                  magma_int_t incx, magma_queue_t queue);

/** y = alpha x + y. With alpha = 0, x is not read. */
void magma_saxpy(magma_int_t n, float alpha, magmaFloat_const_ptr dx, size_t dx_offset,
                 magma_int_t incx, magmaFloat_ptr dy, size_t dy_offset, magma_int_t incy,
                 magma_queue_t queue);
void magma_daxpy(magma_int_t n, double alpha, magmaDouble_const_ptr dx, size_t dx_offset,
                 magma_int_t incx, magmaDouble_ptr dy, size_t dy_offset, magma_int_t incy,
                 magma_queue_t queue);
void magma_caxpy(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr dx,
                 size_t dx_offset, magma_int_t incx, magmaFloatComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);
void magma_zaxpy(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dx,
                 size_t dx_offset, magma_int_t incx, magmaDoubleComplex_ptr dy, size_t dy_offset,
                 magma_int_t incy, magma_queue_t queue);

/** x^T y, or x^H y for dotc. */
float magma_sdot(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloat_const_ptr dy, size_t dy_offset, magma_int_t incy, magma_queue_t queue);
double magma_ddot(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx,
                  magmaDouble_const_ptr dy, size_t dy_offset, magma_int_t incy,
                  magma_queue_t queue);
void magma_sdot_async(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                      magmaFloat_const_ptr dy, size_t dy_offset, magma_int_t incy,
                      magmaFloat_ptr dresult, size_t dresult_offset, magma_queue_t queue);
void magma_ddot_async(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx,
                      magmaDouble_const_ptr dy, size_t dy_offset, magma_int_t incy,
                      magmaDouble_ptr dresult, size_t dresult_offset, magma_queue_t queue);
magmaFloatComplex magma_cdotc(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                              magma_int_t incx, magmaFloatComplex_const_ptr dy, size_t dy_offset,
                              magma_int_t incy, magma_queue_t queue);
magmaDoubleComplex magma_zdotc(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                               magma_int_t incx, magmaDoubleComplex_const_ptr dy, size_t dy_offset,
                               magma_int_t incy, magma_queue_t queue);
void magma_cdotc_async(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                       magma_int_t incx, magmaFloatComplex_const_ptr dy, size_t dy_offset,
                       magma_int_t incy, magmaFloatComplex_ptr dresult, size_t dresult_offset,
                       magma_queue_t queue);
void magma_zdotc_async(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                       magma_int_t incx, magmaDoubleComplex_const_ptr dy, size_t dy_offset,
                       magma_int_t incy, magmaDoubleComplex_ptr dresult, size_t dresult_offset,
                       magma_queue_t queue);
magmaFloatComplex magma_cdotu(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                              magma_int_t incx, magmaFloatComplex_const_ptr dy, size_t dy_offset,
                              magma_int_t incy, magma_queue_t queue);
magmaDoubleComplex magma_zdotu(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                               magma_int_t incx, magmaDoubleComplex_const_ptr dy, size_t dy_offset,
                               magma_int_t incy, magma_queue_t queue);
void magma_cdotu_async(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                       magma_int_t incx, magmaFloatComplex_const_ptr dy, size_t dy_offset,
                       magma_int_t incy, magmaFloatComplex_ptr dresult, size_t dresult_offset,
                       magma_queue_t queue);
void magma_zdotu_async(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                       magma_int_t incx, magmaDoubleComplex_const_ptr dy, size_t dy_offset,
                       magma_int_t incy, magmaDoubleComplex_ptr dresult, size_t dresult_offset,
                       magma_queue_t queue);

/** x^T y, or sb + x^T y, summed in double precision. The device must have it. */
double magma_dsdot(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                   magmaFloat_const_ptr dy, size_t dy_offset, magma_int_t incy,
                   magma_queue_t queue);
float magma_sdsdot(magma_int_t n, float sb, magmaFloat_const_ptr dx, size_t dx_offset,
                   magma_int_t incx, magmaFloat_const_ptr dy, size_t dy_offset, magma_int_t incy,
                   magma_queue_t queue);
void magma_dsdot_async(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                       magmaFloat_const_ptr dy, size_t dy_offset, magma_int_t incy,
                       magmaDouble_ptr dresult, size_t dresult_offset, magma_queue_t queue);
void magma_sdsdot_async(magma_int_t n, float sb, magmaFloat_const_ptr dx, size_t dx_offset,
                        magma_int_t incx, magmaFloat_const_ptr dy, size_t dy_offset,
                        magma_int_t incy, magmaFloat_ptr dresult, size_t dresult_offset,
                        magma_queue_t queue);

/** The Euclidean norm of x. Nothing overflows or underflows unless the result does. */
float magma_snrm2(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                  magma_queue_t queue);
double magma_dnrm2(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx,
                   magma_queue_t queue);
float magma_scnrm2(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                   magma_int_t incx, magma_queue_t queue);
double magma_dznrm2(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                    magma_int_t incx, magma_queue_t queue);
void magma_snrm2_async(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                       magmaFloat_ptr dresult, size_t dresult_offset, magma_queue_t queue);
void magma_dnrm2_async(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx,
                       magmaDouble_ptr dresult, size_t dresult_offset, magma_queue_t queue);
void magma_scnrm2_async(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                        magma_int_t incx, magmaFloat_ptr dresult, size_t dresult_offset,
                        magma_queue_t queue);
void magma_dznrm2_async(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                        magma_int_t incx, magmaDouble_ptr dresult, size_t dresult_offset,
                        magma_queue_t queue);

/** The sum of |re| + |im| over x. */
float magma_sasum(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                  magma_queue_t queue);
double magma_dasum(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx,
                   magma_queue_t queue);
float magma_scasum(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                   magma_int_t incx, magma_queue_t queue);
double magma_dzasum(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                    magma_int_t incx, magma_queue_t queue);
void magma_sasum_async(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                       magmaFloat_ptr dresult, size_t dresult_offset, magma_queue_t queue);
void magma_dasum_async(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx,
                       magmaDouble_ptr dresult, size_t dresult_offset, magma_queue_t queue);
void magma_scasum_async(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                        magma_int_t incx, magmaFloat_ptr dresult, size_t dresult_offset,
                        magma_queue_t queue);
void magma_dzasum_async(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                        magma_int_t incx, magmaDouble_ptr dresult, size_t dresult_offset,
                        magma_queue_t queue);

/**
 * The position, counted from 1, of the first element of x with the largest or the smallest
 * |re| + |im|; 0 for n = 0. If x holds a NaN, both give the position of the first NaN, on every
 * device. (Reference BLAS passes over a NaN unless it comes first.)
 */
magma_int_t magma_isamax(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                         magma_queue_t queue);
magma_int_t magma_idamax(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset,
                         magma_int_t incx, magma_queue_t queue);
magma_int_t magma_icamax(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                         magma_int_t incx, magma_queue_t queue);
magma_int_t magma_izamax(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                         magma_int_t incx, magma_queue_t queue);
void magma_isamax_async(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                        magmaInt_ptr dresult, size_t dresult_offset, magma_queue_t queue);
void magma_idamax_async(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx,
                        magmaInt_ptr dresult, size_t dresult_offset, magma_queue_t queue);
void magma_icamax_async(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                        magma_int_t incx, magmaInt_ptr dresult, size_t dresult_offset,
                        magma_queue_t queue);
void magma_izamax_async(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                        magma_int_t incx, magmaInt_ptr dresult, size_t dresult_offset,
                        magma_queue_t queue);
magma_int_t magma_isamin(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                         magma_queue_t queue);
magma_int_t magma_idamin(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset,
                         magma_int_t incx, magma_queue_t queue);
magma_int_t magma_icamin(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                         magma_int_t incx, magma_queue_t queue);
magma_int_t magma_izamin(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                         magma_int_t incx, magma_queue_t queue);
void magma_isamin_async(magma_int_t n, magmaFloat_const_ptr dx, size_t dx_offset, magma_int_t incx,
                        magmaInt_ptr dresult, size_t dresult_offset, magma_queue_t queue);
void magma_idamin_async(magma_int_t n, magmaDouble_const_ptr dx, size_t dx_offset, magma_int_t incx,
                        magmaInt_ptr dresult, size_t dresult_offset, magma_queue_t queue);
void magma_icamin_async(magma_int_t n, magmaFloatComplex_const_ptr dx, size_t dx_offset,
                        magma_int_t incx, magmaInt_ptr dresult, size_t dresult_offset,
                        magma_queue_t queue);
void magma_izamin_async(magma_int_t n, magmaDoubleComplex_const_ptr dx, size_t dx_offset,
                        magma_int_t incx, magmaInt_ptr dresult, size_t dresult_offset,
                        magma_queue_t queue);

/** A plane rotation: (x, y) = (c x + s y, c y - conj(s) x). */
void magma_srot(magma_int_t n, magmaFloat_ptr dx, size_t dx_offset, magma_int_t incx,
                magmaFloat_ptr dy, size_t dy_offset, magma_int_t incy, float c, float s,
                magma_queue_t queue);
void magma_drot(magma_int_t n, magmaDouble_ptr dx, size_t dx_offset, magma_int_t incx,
                magmaDouble_ptr dy, size_t dy_offset, magma_int_t incy, double c, double s,
                magma_queue_t queue);
void magma_crot(magma_int_t n, magmaFloatComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                magmaFloatComplex_ptr dy, size_t dy_offset, magma_int_t incy, float c,
                magmaFloatComplex s, magma_queue_t queue);
void magma_zrot(magma_int_t n, magmaDoubleComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                magmaDoubleComplex_ptr dy, size_t dy_offset, magma_int_t incy, double c,
                magmaDoubleComplex s, magma_queue_t queue);
void magma_csrot(magma_int_t n, magmaFloatComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloatComplex_ptr dy, size_t dy_offset, magma_int_t incy, float c, float s,
                 magma_queue_t queue);
void magma_zdrot(magma_int_t n, magmaDoubleComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDoubleComplex_ptr dy, size_t dy_offset, magma_int_t incy, double c, double s,
                 magma_queue_t queue);

/**
 * Makes the rotation that takes (a, b) to (r, 0), and stores r in a. Each operand is one element.
 * A real b becomes z, from which c and s can be recovered: s if |a| > |b| or b = 0, else 1 / c, or
 * 1 if c = 0.
 */
void magma_srotg(magmaFloat_ptr da, size_t da_offset, magmaFloat_ptr db, size_t db_offset,
                 magmaFloat_ptr dc, size_t dc_offset, magmaFloat_ptr ds, size_t ds_offset,
                 magma_queue_t queue);
void magma_drotg(magmaDouble_ptr da, size_t da_offset, magmaDouble_ptr db, size_t db_offset,
                 magmaDouble_ptr dc, size_t dc_offset, magmaDouble_ptr ds, size_t ds_offset,
                 magma_queue_t queue);
void magma_crotg(magmaFloatComplex_ptr da, size_t da_offset, magmaFloatComplex_const_ptr db,
                 size_t db_offset, magmaFloat_ptr dc, size_t dc_offset, magmaFloatComplex_ptr ds,
                 size_t ds_offset, magma_queue_t queue);
void magma_zrotg(magmaDoubleComplex_ptr da, size_t da_offset, magmaDoubleComplex_const_ptr db,
                 size_t db_offset, magmaDouble_ptr dc, size_t dc_offset, magmaDoubleComplex_ptr ds,
                 size_t ds_offset, magma_queue_t queue);

/**
 * A modified Givens transformation: (x, y) = (h11 x + h12 y, h21 x + h22 y). dparam holds a flag,
 * h11, h21, h12 and h22. The flag -1 uses all four; 0 implies h11 = h22 = 1; 1 implies h12 = 1 and
 * h21 = -1; -2 is the identity.
 */
void magma_srotm(magma_int_t n, magmaFloat_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaFloat_ptr dy, size_t dy_offset, magma_int_t incy, magmaFloat_const_ptr dparam,
                 size_t dparam_offset, magma_queue_t queue);
void magma_drotm(magma_int_t n, magmaDouble_ptr dx, size_t dx_offset, magma_int_t incx,
                 magmaDouble_ptr dy, size_t dy_offset, magma_int_t incy,
                 magmaDouble_const_ptr dparam, size_t dparam_offset, magma_queue_t queue);

/**
 * Makes rotm's dparam for the H that zeroes the second element of (sqrt(d1) x1, sqrt(d2) y1), and
 * updates d1, d2 and x1, which are one element each. Implied entries of H are not written.
 */
void magma_srotmg(magmaFloat_ptr d1, size_t d1_offset, magmaFloat_ptr d2, size_t d2_offset,
                  magmaFloat_ptr x1, size_t x1_offset, magmaFloat_const_ptr y1, size_t y1_offset,
                  magmaFloat_ptr dparam, size_t dparam_offset, magma_queue_t queue);
void magma_drotmg(magmaDouble_ptr d1, size_t d1_offset, magmaDouble_ptr d2, size_t d2_offset,
                  magmaDouble_ptr x1, size_t x1_offset, magmaDouble_const_ptr y1, size_t y1_offset,
                  magmaDouble_ptr dparam, size_t dparam_offset, magma_queue_t queue);

MAGMA_END_C

#endif
