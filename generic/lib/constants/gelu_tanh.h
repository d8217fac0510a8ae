// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit gelu_tanh

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half gelu_tanh_limit = 5.5;

/// 2 log2(e) u / x in x^2 on [0, 30.25], to about 2^-382.
static constant polynomial gelu_tanh_poly = {
    .size = 2,
    {
        0x1.26aec2p+1f,
        0x1.a5a7d6p-4f,
    },
};

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial gelu_tanh_kernel = {
    .size = 6,
    {
        0x1p+0f,
        0x1.62e3fep-1f,
        0x1.ebfabep-3f,
        0x1.c6e37ap-5f,
        0x1.3cacdcp-7f,
        0x1.49d1acp-10f,
    },
};

/// 1, tuned for the denominator.
static constant float gelu_tanh_one = 0x1.fffffep-1f;

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases gelu_tanh_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 5.9605e-08 */ 0x0001, 0x0001},
    },
};
