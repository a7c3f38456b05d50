/** @file Aids to debugging. Those on device matrices wait. */
#ifndef MAGMA_INSPECT_H
#define MAGMA_INSPECT_H

#include "magma_types.h"

MAGMA_BEGIN_C

/** Prints the m x n matrix A on stdout, by rows, in MATLAB's syntax and with four decimals. */
void magma_sprint(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda);
void magma_dprint(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda);
void magma_cprint(magma_int_t m, magma_int_t n, const magmaFloatComplex* A, magma_int_t lda);
void magma_zprint(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A, magma_int_t lda);
void magma_sprint_gpu(magma_int_t m, magma_int_t n, magmaFloat_const_ptr dA, size_t dA_offset,
                      magma_int_t ldda, magma_queue_t queue);
void magma_dprint_gpu(magma_int_t m, magma_int_t n, magmaDouble_const_ptr dA, size_t dA_offset,
                      magma_int_t ldda, magma_queue_t queue);
void magma_cprint_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr dA,
                      size_t dA_offset, magma_int_t ldda, magma_queue_t queue);
void magma_zprint_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr dA,
                      size_t dA_offset, magma_int_t ldda, magma_queue_t queue);

/** Counts the NaNs and the infinities in the Lower, Upper or Full part of the m x n matrix A. An
 * element with a NaN part counts as NaN alone. Either pointer may be NULL. Returns the sum, or the
 * negative code of an error. */
magma_int_t magma_snan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float* A,
                           magma_int_t lda, magma_int_t* nans, magma_int_t* infs);
magma_int_t magma_dnan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double* A,
                           magma_int_t lda, magma_int_t* nans, magma_int_t* infs);
magma_int_t magma_cnan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                           const magmaFloatComplex* A, magma_int_t lda, magma_int_t* nans,
                           magma_int_t* infs);
magma_int_t magma_znan_inf(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                           const magmaDoubleComplex* A, magma_int_t lda, magma_int_t* nans,
                           magma_int_t* infs);
magma_int_t magma_snan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                               magmaFloat_const_ptr dA, magma_int_t dA_offset, magma_int_t ldda,
                               magma_int_t* nans, magma_int_t* infs, magma_queue_t queue);
magma_int_t magma_dnan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                               magmaDouble_const_ptr dA, magma_int_t dA_offset, magma_int_t ldda,
                               magma_int_t* nans, magma_int_t* infs, magma_queue_t queue);
magma_int_t magma_cnan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                               magmaFloatComplex_const_ptr dA, magma_int_t dA_offset,
                               magma_int_t ldda, magma_int_t* nans, magma_int_t* infs,
                               magma_queue_t queue);
magma_int_t magma_znan_inf_gpu(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                               magmaDoubleComplex_const_ptr dA, magma_int_t dA_offset,
                               magma_int_t ldda, magma_int_t* nans, magma_int_t* infs,
                               magma_queue_t queue);

MAGMA_END_C

#endif
