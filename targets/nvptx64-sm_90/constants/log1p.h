// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 log1p

#pragma once

#include "math/kernels/constants.h"

/// log(2).
static constant float log1p_scale = 0x1.62e432p-1f;

/// Tuning for lg2.
static constant polynomial log1p_kernel = {
    .size = 2,
    {
        -0x1.48be0ep-24f,
        0x1.7d40e4p-30f,
    },
};

/// Where the polynomial takes over.
static constant float log1p_small = 0x1p-2f;

/// log(1 + x) / x on [-0.25, 0.25], to about 2^-23.
static constant polynomial log1p_poly = {
    .size = 7,
    {
        0x1.fffffep-1f,
        -0x1.ffff78p-2f,
        0x1.5569d8p-2f,
        -0x1.00167cp-2f,
        0x1.91ab5ap-3f,
        -0x1.62f378p-3f,
        0x1.8a9d22p-3f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases log1p_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 0.0058708 */ 0x1e03, 0x0001},
    },
};
