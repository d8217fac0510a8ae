// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit log1p

#pragma once

#include "math/kernels/constants.h"

/// log(2).
static constant float log1p_scale = 0x1.62e43p-1f;

/// log(1 + x) / x on [-0.2929, 0.4142], to about 2^-22.
static constant polynomial log1p_kernel = {
    .size = 8,
    {
        0x1p+0f,
        -0x1.fffe5p-2f,
        0x1.556fccp-2f,
        -0x1.001c44p-2f,
        0x1.92a5eep-3f,
        -0x1.5318cp-3f,
        0x1.6f4108p-3f,
        -0x1.254b7ap-3f,
    },
};

/// Below this, the result rounds to x.
static constant float log1p_small = 0x1p-11f;

/// 1.
static constant polynomial log1p_poly = {
    .size = 1,
    {
        0x1p+0f,
    },
};

static constant exceptional_cases log1p_exceptional_cases = {};
