// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit approx_log2

#pragma once

#include "math/kernels/constants.h"

/// log2(1 + x) / x on [-0.2929, 0.4142], to about 2^-22.
static constant polynomial approx_log2_poly = {
    .size = 8,
    {
        0x1.715476p+0f,
        -0x1.71552ep-1f,
        0x1.ec74b6p-2f,
        -0x1.70dd86p-2f,
        0x1.26401p-2f,
        -0x1.fec3e8p-3f,
        0x1.db98d6p-3f,
        -0x1.228636p-3f,
    },
};
