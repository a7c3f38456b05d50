/** @file The host's BLAS and LAPACK in single-precision complex. See magma_lapack.h. */
#ifndef MAGMA_CLAPACK_H
#define MAGMA_CLAPACK_H

#include "magma_mangling.h"

#define blasf77_caxpy FORTRAN_NAME(caxpy, CAXPY)
#define blasf77_ccopy FORTRAN_NAME(ccopy, CCOPY)
#define blasf77_cgemm FORTRAN_NAME(cgemm, CGEMM)
#define blasf77_cgemv FORTRAN_NAME(cgemv, CGEMV)
#define blasf77_cgerc FORTRAN_NAME(cgerc, CGERC)
#define blasf77_cgeru FORTRAN_NAME(cgeru, CGERU)
#define blasf77_chemm FORTRAN_NAME(chemm, CHEMM)
#define blasf77_chemv FORTRAN_NAME(chemv, CHEMV)
#define blasf77_cher FORTRAN_NAME(cher, CHER)
#define blasf77_cher2 FORTRAN_NAME(cher2, CHER2)
#define blasf77_cher2k FORTRAN_NAME(cher2k, CHER2K)
#define blasf77_cherk FORTRAN_NAME(cherk, CHERK)
#define blasf77_crot FORTRAN_NAME(crot, CROT)
#define blasf77_crotg FORTRAN_NAME(crotg, CROTG)
#define blasf77_cscal FORTRAN_NAME(cscal, CSCAL)
#define blasf77_csrot FORTRAN_NAME(csrot, CSROT)
#define blasf77_csscal FORTRAN_NAME(csscal, CSSCAL)
#define blasf77_cswap FORTRAN_NAME(cswap, CSWAP)
#define blasf77_csymm FORTRAN_NAME(csymm, CSYMM)
#define blasf77_csyr2k FORTRAN_NAME(csyr2k, CSYR2K)
#define blasf77_csyrk FORTRAN_NAME(csyrk, CSYRK)
#define blasf77_ctrmm FORTRAN_NAME(ctrmm, CTRMM)
#define blasf77_ctrmv FORTRAN_NAME(ctrmv, CTRMV)
#define blasf77_ctrsm FORTRAN_NAME(ctrsm, CTRSM)
#define blasf77_ctrsv FORTRAN_NAME(ctrsv, CTRSV)
#define blasf77_icamax FORTRAN_NAME(icamax, ICAMAX)
#define lapackf77_cbdsqr FORTRAN_NAME(cbdsqr, CBDSQR)
#define lapackf77_cbdt01 FORTRAN_NAME(cbdt01, CBDT01)
#define lapackf77_cgebak FORTRAN_NAME(cgebak, CGEBAK)
#define lapackf77_cgebal FORTRAN_NAME(cgebal, CGEBAL)
#define lapackf77_cgebrd FORTRAN_NAME(cgebrd, CGEBRD)
#define lapackf77_cgeev FORTRAN_NAME(cgeev, CGEEV)
#define lapackf77_cgehd2 FORTRAN_NAME(cgehd2, CGEHD2)
#define lapackf77_cgehrd FORTRAN_NAME(cgehrd, CGEHRD)
#define lapackf77_cgelqf FORTRAN_NAME(cgelqf, CGELQF)
#define lapackf77_cgels FORTRAN_NAME(cgels, CGELS)
#define lapackf77_cgeqlf FORTRAN_NAME(cgeqlf, CGEQLF)
#define lapackf77_cgeqp3 FORTRAN_NAME(cgeqp3, CGEQP3)
#define lapackf77_cgeqrf FORTRAN_NAME(cgeqrf, CGEQRF)
#define lapackf77_cgesdd FORTRAN_NAME(cgesdd, CGESDD)
#define lapackf77_cgesv FORTRAN_NAME(cgesv, CGESV)
#define lapackf77_cgesvd FORTRAN_NAME(cgesvd, CGESVD)
#define lapackf77_cget22 FORTRAN_NAME(cget22, CGET22)
#define lapackf77_cgetrf FORTRAN_NAME(cgetrf, CGETRF)
#define lapackf77_cgetri FORTRAN_NAME(cgetri, CGETRI)
#define lapackf77_cgetrs FORTRAN_NAME(cgetrs, CGETRS)
#define lapackf77_cheev FORTRAN_NAME(cheev, CHEEV)
#define lapackf77_cheevd FORTRAN_NAME(cheevd, CHEEVD)
#define lapackf77_chegst FORTRAN_NAME(chegst, CHEGST)
#define lapackf77_chegvd FORTRAN_NAME(chegvd, CHEGVD)
#define lapackf77_chesv FORTRAN_NAME(chesv, CHESV)
#define lapackf77_chet21 FORTRAN_NAME(chet21, CHET21)
#define lapackf77_chetd2 FORTRAN_NAME(chetd2, CHETD2)
#define lapackf77_chetrd FORTRAN_NAME(chetrd, CHETRD)
#define lapackf77_chetrf FORTRAN_NAME(chetrf, CHETRF)
#define lapackf77_chetrs FORTRAN_NAME(chetrs, CHETRS)
#define lapackf77_chseqr FORTRAN_NAME(chseqr, CHSEQR)
#define lapackf77_chst01 FORTRAN_NAME(chst01, CHST01)
#define lapackf77_clabrd FORTRAN_NAME(clabrd, CLABRD)
#define lapackf77_clacgv FORTRAN_NAME(clacgv, CLACGV)
#define lapackf77_clacp2 FORTRAN_NAME(clacp2, CLACP2)
#define lapackf77_clacpy FORTRAN_NAME(clacpy, CLACPY)
#define lapackf77_claghe FORTRAN_NAME(claghe, CLAGHE)
#define lapackf77_clange FORTRAN_NAME(clange, CLANGE)
#define lapackf77_clanhe FORTRAN_NAME(clanhe, CLANHE)
#define lapackf77_clanht FORTRAN_NAME(clanht, CLANHT)
#define lapackf77_clansy FORTRAN_NAME(clansy, CLANSY)
#define lapackf77_clantr FORTRAN_NAME(clantr, CLANTR)
#define lapackf77_clarf FORTRAN_NAME(clarf, CLARF)
#define lapackf77_clarfb FORTRAN_NAME(clarfb, CLARFB)
#define lapackf77_clarfg FORTRAN_NAME(clarfg, CLARFG)
#define lapackf77_clarft FORTRAN_NAME(clarft, CLARFT)
#define lapackf77_clarfx FORTRAN_NAME(clarfx, CLARFX)
#define lapackf77_clarnv FORTRAN_NAME(clarnv, CLARNV)
#define lapackf77_clartg FORTRAN_NAME(clartg, CLARTG)
#define lapackf77_clascl FORTRAN_NAME(clascl, CLASCL)
#define lapackf77_claset FORTRAN_NAME(claset, CLASET)
#define lapackf77_claswp FORTRAN_NAME(claswp, CLASWP)
#define lapackf77_clatms FORTRAN_NAME(clatms, CLATMS)
#define lapackf77_clatrd FORTRAN_NAME(clatrd, CLATRD)
#define lapackf77_clauum FORTRAN_NAME(clauum, CLAUUM)
#define lapackf77_cposv FORTRAN_NAME(cposv, CPOSV)
#define lapackf77_cpotrf FORTRAN_NAME(cpotrf, CPOTRF)
#define lapackf77_cpotri FORTRAN_NAME(cpotri, CPOTRI)
#define lapackf77_cpotrs FORTRAN_NAME(cpotrs, CPOTRS)
#define lapackf77_cqpt01 FORTRAN_NAME(cqpt01, CQPT01)
#define lapackf77_cqrt02 FORTRAN_NAME(cqrt02, CQRT02)
#define lapackf77_cstedc FORTRAN_NAME(cstedc, CSTEDC)
#define lapackf77_csteqr FORTRAN_NAME(csteqr, CSTEQR)
#define lapackf77_cstt21 FORTRAN_NAME(cstt21, CSTT21)
#define lapackf77_csymv FORTRAN_NAME(csymv, CSYMV)
#define lapackf77_csyr FORTRAN_NAME(csyr, CSYR)
#define lapackf77_csysv FORTRAN_NAME(csysv, CSYSV)
#define lapackf77_csytrf FORTRAN_NAME(csytrf, CSYTRF)
#define lapackf77_csytrs FORTRAN_NAME(csytrs, CSYTRS)
#define lapackf77_ctrevc FORTRAN_NAME(ctrevc, CTREVC)
#define lapackf77_ctrtri FORTRAN_NAME(ctrtri, CTRTRI)
#define lapackf77_cung2r FORTRAN_NAME(cung2r, CUNG2R)
#define lapackf77_cungbr FORTRAN_NAME(cungbr, CUNGBR)
#define lapackf77_cunghr FORTRAN_NAME(cunghr, CUNGHR)
#define lapackf77_cunglq FORTRAN_NAME(cunglq, CUNGLQ)
#define lapackf77_cungql FORTRAN_NAME(cungql, CUNGQL)
#define lapackf77_cungqr FORTRAN_NAME(cungqr, CUNGQR)
#define lapackf77_cungtr FORTRAN_NAME(cungtr, CUNGTR)
#define lapackf77_cunm2r FORTRAN_NAME(cunm2r, CUNM2R)
#define lapackf77_cunmbr FORTRAN_NAME(cunmbr, CUNMBR)
#define lapackf77_cunmlq FORTRAN_NAME(cunmlq, CUNMLQ)
#define lapackf77_cunmql FORTRAN_NAME(cunmql, CUNMQL)
#define lapackf77_cunmqr FORTRAN_NAME(cunmqr, CUNMQR)
#define lapackf77_cunmtr FORTRAN_NAME(cunmtr, CUNMTR)
#define lapackf77_cunt01 FORTRAN_NAME(cunt01, CUNT01)

#define MAGMA_T magmaFloatComplex
#define MAGMA_R float
#define MAGMA_F77_COMPLEX 1
#define MAGMA_F77(library, name) library##f77_c##name
#include "magma_lapack_prototypes.h"

MAGMA_BEGIN_C

magma_int_t blasf77_icamax(magma_f77_int n, const magmaFloatComplex* x, magma_f77_int incx);
void blasf77_csscal(magma_f77_int n, const float* alpha, magmaFloatComplex* x, magma_f77_int incx);
void blasf77_csrot(magma_f77_int n, magmaFloatComplex* x, magma_f77_int incx, magmaFloatComplex* y,
                   magma_f77_int incy, const float* c, const float* s);

float magma_cblas_scasum(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx);
float magma_cblas_scnrm2(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx);
magmaFloatComplex magma_cblas_cdotc(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx,
                                    const magmaFloatComplex* y, magma_int_t incy);
magmaFloatComplex magma_cblas_cdotu(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx,
                                    const magmaFloatComplex* y, magma_int_t incy);

MAGMA_END_C

#endif
