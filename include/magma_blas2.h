/** @file Level-2 BLAS. */
#ifndef MAGMA_BLAS2_H
#define MAGMA_BLAS2_H

#include "magma_types.h"

MAGMA_BEGIN_C

MAGMA_END_C

#endif
