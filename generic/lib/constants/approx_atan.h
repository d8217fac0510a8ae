// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit approx_atan

#pragma once

#include "math/kernels/constants.h"

/// atan(x) / x in x^2 on [0, 1], to about 2^-23.
static constant polynomial approx_atan_poly = {
    .size = 8,
    {
        0x1.fffffcp-1f,
        -0x1.555164p-2f,
        0x1.98ee26p-3f,
        -0x1.1ed4d6p-3f,
        0x1.947c64p-4f,
        -0x1.e2b1a2p-5f,
        0x1.86ba86p-6f,
        -0x1.2c18cp-8f,
    },
};
