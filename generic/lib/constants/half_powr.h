// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit half_powr

#pragma once

#include "math/kernels/constants.h"

/// log2(1 + x) / x on [-0.2929, 0.4142], to about 2^-20.
static constant polynomial half_powr_poly = {
    .size = 7,
    {
        0x1.71549p+0f,
        -0x1.71560ep-1f,
        0x1.ec24d8p-2f,
        -0x1.702d0ap-2f,
        0x1.2f4fccp-2f,
        -0x1.123234p-2f,
        0x1.5748d4p-3f,
    },
};
