/** @file The host's BLAS and LAPACK in single precision. See magma_lapack.h. */
#ifndef MAGMA_SLAPACK_H
#define MAGMA_SLAPACK_H

#include "magma_mangling.h"

#define blasf77_isamax FORTRAN_NAME(isamax, ISAMAX)
#define blasf77_saxpy FORTRAN_NAME(saxpy, SAXPY)
#define blasf77_scopy FORTRAN_NAME(scopy, SCOPY)
#define blasf77_sgemm FORTRAN_NAME(sgemm, SGEMM)
#define blasf77_sgemv FORTRAN_NAME(sgemv, SGEMV)
#define blasf77_sger FORTRAN_NAME(sger, SGER)
#define blasf77_srot FORTRAN_NAME(srot, SROT)
#define blasf77_srotg FORTRAN_NAME(srotg, SROTG)
#define blasf77_sscal FORTRAN_NAME(sscal, SSCAL)
#define blasf77_sswap FORTRAN_NAME(sswap, SSWAP)
#define blasf77_ssymm FORTRAN_NAME(ssymm, SSYMM)
#define blasf77_ssymv FORTRAN_NAME(ssymv, SSYMV)
#define blasf77_ssyr FORTRAN_NAME(ssyr, SSYR)
#define blasf77_ssyr2 FORTRAN_NAME(ssyr2, SSYR2)
#define blasf77_ssyr2k FORTRAN_NAME(ssyr2k, SSYR2K)
#define blasf77_ssyrk FORTRAN_NAME(ssyrk, SSYRK)
#define blasf77_strmm FORTRAN_NAME(strmm, STRMM)
#define blasf77_strmv FORTRAN_NAME(strmv, STRMV)
#define blasf77_strsm FORTRAN_NAME(strsm, STRSM)
#define blasf77_strsv FORTRAN_NAME(strsv, STRSV)
#define lapackf77_sbdsqr FORTRAN_NAME(sbdsqr, SBDSQR)
#define lapackf77_sbdt01 FORTRAN_NAME(sbdt01, SBDT01)
#define lapackf77_sgebak FORTRAN_NAME(sgebak, SGEBAK)
#define lapackf77_sgebal FORTRAN_NAME(sgebal, SGEBAL)
#define lapackf77_sgebrd FORTRAN_NAME(sgebrd, SGEBRD)
#define lapackf77_sgeev FORTRAN_NAME(sgeev, SGEEV)
#define lapackf77_sgehd2 FORTRAN_NAME(sgehd2, SGEHD2)
#define lapackf77_sgehrd FORTRAN_NAME(sgehrd, SGEHRD)
#define lapackf77_sgelqf FORTRAN_NAME(sgelqf, SGELQF)
#define lapackf77_sgels FORTRAN_NAME(sgels, SGELS)
#define lapackf77_sgeqlf FORTRAN_NAME(sgeqlf, SGEQLF)
#define lapackf77_sgeqp3 FORTRAN_NAME(sgeqp3, SGEQP3)
#define lapackf77_sgeqrf FORTRAN_NAME(sgeqrf, SGEQRF)
#define lapackf77_sgesdd FORTRAN_NAME(sgesdd, SGESDD)
#define lapackf77_sgesv FORTRAN_NAME(sgesv, SGESV)
#define lapackf77_sgesvd FORTRAN_NAME(sgesvd, SGESVD)
#define lapackf77_sget22 FORTRAN_NAME(sget22, SGET22)
#define lapackf77_sgetrf FORTRAN_NAME(sgetrf, SGETRF)
#define lapackf77_sgetri FORTRAN_NAME(sgetri, SGETRI)
#define lapackf77_sgetrs FORTRAN_NAME(sgetrs, SGETRS)
#define lapackf77_shseqr FORTRAN_NAME(shseqr, SHSEQR)
#define lapackf77_shst01 FORTRAN_NAME(shst01, SHST01)
#define lapackf77_slabad FORTRAN_NAME(slabad, SLABAD)
#define lapackf77_slabrd FORTRAN_NAME(slabrd, SLABRD)
#define lapackf77_slacpy FORTRAN_NAME(slacpy, SLACPY)
#define lapackf77_slagsy FORTRAN_NAME(slagsy, SLAGSY)
#define lapackf77_slamch FORTRAN_NAME(slamch, SLAMCH)
#define lapackf77_slange FORTRAN_NAME(slange, SLANGE)
#define lapackf77_slanst FORTRAN_NAME(slanst, SLANST)
#define lapackf77_slansy FORTRAN_NAME(slansy, SLANSY)
#define lapackf77_slantr FORTRAN_NAME(slantr, SLANTR)
#define lapackf77_slapy2 FORTRAN_NAME(slapy2, SLAPY2)
#define lapackf77_slapy3 FORTRAN_NAME(slapy3, SLAPY3)
#define lapackf77_slarf FORTRAN_NAME(slarf, SLARF)
#define lapackf77_slarfb FORTRAN_NAME(slarfb, SLARFB)
#define lapackf77_slarfg FORTRAN_NAME(slarfg, SLARFG)
#define lapackf77_slarft FORTRAN_NAME(slarft, SLARFT)
#define lapackf77_slarfx FORTRAN_NAME(slarfx, SLARFX)
#define lapackf77_slarnv FORTRAN_NAME(slarnv, SLARNV)
#define lapackf77_slartg FORTRAN_NAME(slartg, SLARTG)
#define lapackf77_slascl FORTRAN_NAME(slascl, SLASCL)
#define lapackf77_slaset FORTRAN_NAME(slaset, SLASET)
#define lapackf77_slasrt FORTRAN_NAME(slasrt, SLASRT)
#define lapackf77_slaswp FORTRAN_NAME(slaswp, SLASWP)
#define lapackf77_slatms FORTRAN_NAME(slatms, SLATMS)
#define lapackf77_slatrd FORTRAN_NAME(slatrd, SLATRD)
#define lapackf77_slauum FORTRAN_NAME(slauum, SLAUUM)
#define lapackf77_sorg2r FORTRAN_NAME(sorg2r, SORG2R)
#define lapackf77_sorgbr FORTRAN_NAME(sorgbr, SORGBR)
#define lapackf77_sorghr FORTRAN_NAME(sorghr, SORGHR)
#define lapackf77_sorglq FORTRAN_NAME(sorglq, SORGLQ)
#define lapackf77_sorgql FORTRAN_NAME(sorgql, SORGQL)
#define lapackf77_sorgqr FORTRAN_NAME(sorgqr, SORGQR)
#define lapackf77_sorgtr FORTRAN_NAME(sorgtr, SORGTR)
#define lapackf77_sorm2r FORTRAN_NAME(sorm2r, SORM2R)
#define lapackf77_sormbr FORTRAN_NAME(sormbr, SORMBR)
#define lapackf77_sormlq FORTRAN_NAME(sormlq, SORMLQ)
#define lapackf77_sormql FORTRAN_NAME(sormql, SORMQL)
#define lapackf77_sormqr FORTRAN_NAME(sormqr, SORMQR)
#define lapackf77_sormtr FORTRAN_NAME(sormtr, SORMTR)
#define lapackf77_sort01 FORTRAN_NAME(sort01, SORT01)
#define lapackf77_sposv FORTRAN_NAME(sposv, SPOSV)
#define lapackf77_spotrf FORTRAN_NAME(spotrf, SPOTRF)
#define lapackf77_spotri FORTRAN_NAME(spotri, SPOTRI)
#define lapackf77_spotrs FORTRAN_NAME(spotrs, SPOTRS)
#define lapackf77_sqpt01 FORTRAN_NAME(sqpt01, SQPT01)
#define lapackf77_sqrt02 FORTRAN_NAME(sqrt02, SQRT02)
#define lapackf77_sstedc FORTRAN_NAME(sstedc, SSTEDC)
#define lapackf77_ssteqr FORTRAN_NAME(ssteqr, SSTEQR)
#define lapackf77_ssterf FORTRAN_NAME(ssterf, SSTERF)
#define lapackf77_sstt21 FORTRAN_NAME(sstt21, SSTT21)
#define lapackf77_ssyev FORTRAN_NAME(ssyev, SSYEV)
#define lapackf77_ssyevd FORTRAN_NAME(ssyevd, SSYEVD)
#define lapackf77_ssygst FORTRAN_NAME(ssygst, SSYGST)
#define lapackf77_ssygvd FORTRAN_NAME(ssygvd, SSYGVD)
#define lapackf77_ssysv FORTRAN_NAME(ssysv, SSYSV)
#define lapackf77_ssyt21 FORTRAN_NAME(ssyt21, SSYT21)
#define lapackf77_ssytd2 FORTRAN_NAME(ssytd2, SSYTD2)
#define lapackf77_ssytrd FORTRAN_NAME(ssytrd, SSYTRD)
#define lapackf77_ssytrf FORTRAN_NAME(ssytrf, SSYTRF)
#define lapackf77_ssytrs FORTRAN_NAME(ssytrs, SSYTRS)
#define lapackf77_strevc FORTRAN_NAME(strevc, STREVC)
#define lapackf77_strtri FORTRAN_NAME(strtri, STRTRI)

#define MAGMA_T float
#define MAGMA_R float
#define MAGMA_F77_COMPLEX 0
#define MAGMA_F77(library, name) library##f77_s##name
#include "magma_lapack_prototypes.h"

MAGMA_BEGIN_C

magma_int_t blasf77_isamax(magma_f77_int n, const float* x, magma_f77_int incx);

float magma_cblas_sasum(magma_int_t n, const float* x, magma_int_t incx);
float magma_cblas_snrm2(magma_int_t n, const float* x, magma_int_t incx);
float magma_cblas_sdot(magma_int_t n, const float* x, magma_int_t incx, const float* y,
                       magma_int_t incy);

MAGMA_END_C

#endif
