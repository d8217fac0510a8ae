// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 mish

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half mish_limit = 20.5;

/// log2(e).
static constant float mish_scale = 0x1.715474p+0f;

/// Tuning for ex2.
static constant polynomial mish_kernel = {
    .size = 1,
    {
        -0x1.493582p-20f,
    },
};

/// 2, tuned for the denominator.
static constant float mish_two = 0x1.ffffdep+0f;

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases mish_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 1.5713 */ 0x3e49, 0x0001},
    },
};
