/** @file Level-1 BLAS. */
#ifndef MAGMA_BLAS1_H
#define MAGMA_BLAS1_H

#include "magma_types.h"

MAGMA_BEGIN_C

MAGMA_END_C

#endif
