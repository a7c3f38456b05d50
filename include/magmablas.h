/** @file Transfers, BLAS and auxiliary routines. */
#ifndef MAGMABLAS_H
#define MAGMABLAS_H

#include "magma_batched.h"
#include "magma_blas1.h"
#include "magma_blas2.h"
#include "magma_blas3.h"
#include "magma_conversions.h"
#include "magma_elementwise.h"
#include "magma_inspect.h"
#include "magma_laswp.h"
#include "magma_norms.h"
#include "magma_transfer.h"

#endif
