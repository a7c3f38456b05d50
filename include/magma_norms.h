/** @file Matrix norms, and the Householder reflector.
 *
 * `norm` is MagmaOneNorm, MagmaInfNorm, MagmaMaxNorm or MagmaFrobeniusNorm. A norm waits for its
 * result, which has the same bits in every run, overflows or underflows only if its true value
 * does, and is NaN if any element is. After an error it is the error's negative code. dwork is not
 * used, and may be NULL.
 */
#ifndef MAGMA_NORMS_H
#define MAGMA_NORMS_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** The norm of the m x n matrix A. */
float magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n, magmaFloat_const_ptr dA,
                       size_t dA_offset, magma_int_t ldda, magmaFloat_ptr dwork,
                       size_t dwork_offset, magma_queue_t queue);
double magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n, magmaDouble_const_ptr dA,
                        size_t dA_offset, magma_int_t ldda, magmaDouble_ptr dwork,
                        size_t dwork_offset, magma_queue_t queue);
float magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n,
                       magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                       magmaFloat_ptr dwork, size_t dwork_offset, magma_queue_t queue);
double magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n,
                        magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                        magmaDouble_ptr dwork, size_t dwork_offset, magma_queue_t queue);

/** The norm of the symmetric or Hermitian matrix of order n whose `uplo` triangle is in A. */
float magmablas_slansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaFloat_const_ptr dA,
                       size_t dA_offset, magma_int_t ldda, magmaFloat_ptr dwork,
                       size_t dwork_offset, magma_queue_t queue);
double magmablas_dlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                        magmaDouble_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                        magmaDouble_ptr dwork, size_t dwork_offset, magma_queue_t queue);
float magmablas_clansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                       magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                       magmaFloat_ptr dwork, size_t dwork_offset, magma_queue_t queue);
double magmablas_zlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                        magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                        magmaDouble_ptr dwork, size_t dwork_offset, magma_queue_t queue);
float magmablas_clanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                       magmaFloatComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                       magmaFloat_ptr dwork, size_t dwork_offset, magma_queue_t queue);
double magmablas_zlanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                        magmaDoubleComplex_const_ptr dA, size_t dA_offset, magma_int_t ldda,
                        magmaDouble_ptr dwork, size_t dwork_offset, magma_queue_t queue);

/** Finds H = I - tau (1, v) (1, v)^H, of order n, such that H^H (alpha, x) = (beta, 0) with a real
 * beta, as LAPACK's larfg does. beta replaces alpha, and v the n - 1 elements of x. Only enqueues.
 */
void magmablas_slarfg(magma_int_t n, magmaFloat_ptr dalpha, size_t dalpha_offset, magmaFloat_ptr dx,
                      size_t dx_offset, magma_int_t incx, magmaFloat_ptr dtau, size_t dtau_offset,
                      magma_queue_t queue);
void magmablas_dlarfg(magma_int_t n, magmaDouble_ptr dalpha, size_t dalpha_offset,
                      magmaDouble_ptr dx, size_t dx_offset, magma_int_t incx, magmaDouble_ptr dtau,
                      size_t dtau_offset, magma_queue_t queue);
void magmablas_clarfg(magma_int_t n, magmaFloatComplex_ptr dalpha, size_t dalpha_offset,
                      magmaFloatComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                      magmaFloatComplex_ptr dtau, size_t dtau_offset, magma_queue_t queue);
void magmablas_zlarfg(magma_int_t n, magmaDoubleComplex_ptr dalpha, size_t dalpha_offset,
                      magmaDoubleComplex_ptr dx, size_t dx_offset, magma_int_t incx,
                      magmaDoubleComplex_ptr dtau, size_t dtau_offset, magma_queue_t queue);

MAGMA_END_C

#endif
