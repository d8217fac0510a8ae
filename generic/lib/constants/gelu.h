// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit gelu

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half gelu_limit = 5.75;

/// log2(erfc(x / sqrt 2)) / x on [0, 5.75], to about 2^-21.
static constant polynomial gelu_poly = {
    .size = 9,
    {
        -0x1.26ae1cp+0f,
        -0x1.d647f4p-2f,
        -0x1.ad64fcp-5f,
        0x1.cb16b6p-8f,
        -0x1.bf5052p-14f,
        -0x1.ad95cap-13f,
        0x1.981052p-15f,
        -0x1.5c1e96p-18f,
        0x1.dfeb16p-23f,
    },
};

/// 2^(x - 1) on [-0.5, 0.5], to about 2^-24.
static constant polynomial gelu_kernel = {
    .size = 6,
    {
        0x1p-1f,
        0x1.62e412p-2f,
        0x1.ebf5ecp-4f,
        0x1.c6bacp-6f,
        0x1.3deec8p-8f,
        0x1.5dc516p-11f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases gelu_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 5.9605e-08 */ 0x0001, 0x0001},
    },
};
