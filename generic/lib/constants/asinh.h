// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit asinh

#pragma once

#include "math/kernels/constants.h"

/// log(2).
static constant float asinh_scale = 0x1.62e42ep-1f;

/// log(1 + x) / x on [-0.2929, 0.4142], to about 2^-20.
static constant polynomial asinh_kernel = {
    .size = 7,
    {
        0x1.00002p+0f,
        -0x1.000136p-1f,
        0x1.5516d8p-2f,
        -0x1.fe1d6ep-3f,
        0x1.a52ecep-3f,
        -0x1.7f85fcp-3f,
        0x1.e0604cp-4f,
    },
};

/// Below this, the result rounds to x.
static constant float asinh_small = 0x1.6p-5f;

/// 1.
static constant polynomial asinh_poly = {
    .size = 1,
    {
        0x1p+0f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases asinh_exceptional_cases = {
    .size = 1,
    .either_sign = true,
    {
        {/* 0.045105 */ 0x29c6, 0x0003},
    },
};
