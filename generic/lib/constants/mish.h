// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit mish

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half mish_limit = 20.5;

/// log2(e).
static constant float mish_scale = 0x1.715474p+0f;

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial mish_kernel = {
    .size = 6,
    {
        0x1.fffffcp-1f,
        0x1.62e45cp-1f,
        0x1.ebfd66p-3f,
        0x1.c6a958p-5f,
        0x1.3be7ap-7f,
        0x1.5c9f2ap-10f,
    },
};

/// 2, tuned for the denominator.
static constant float mish_two = 0x1.000002p+1f;

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases mish_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 0.0015917 */ 0x1685, 0x0001},
    },
};
