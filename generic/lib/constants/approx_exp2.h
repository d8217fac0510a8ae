// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit approx_exp2

#pragma once

#include "math/kernels/constants.h"

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial approx_exp2_poly = {
    .size = 6,
    {
        0x1.000002p+0f,
        0x1.62e42ap-1f,
        0x1.ebf8bp-3f,
        0x1.c6b59ap-5f,
        0x1.3d211ap-7f,
        0x1.5c902cp-10f,
    },
};
