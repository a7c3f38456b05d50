/** @file Auxiliary routines. */
#ifndef MAGMA_ELEMENTWISE_H
#define MAGMA_ELEMENTWISE_H

#include "magma_types.h"

MAGMA_BEGIN_C

MAGMA_END_C

#endif
