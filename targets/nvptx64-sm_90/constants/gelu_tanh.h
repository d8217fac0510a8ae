// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 gelu_tanh

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half gelu_tanh_limit = 5.5;

/// 2 log2(e) u / x in x^2 on [0, 30.25], to about 2^-382.
static constant polynomial gelu_tanh_poly = {
    .size = 2,
    {
        0x1.26aecp+1f,
        0x1.a5a7dp-4f,
    },
};

/// Tuning for ex2.
static constant polynomial gelu_tanh_kernel = {
    .size = 1,
    {
        0x1.169476p-22f,
    },
};

/// 1, tuned for the denominator.
static constant float gelu_tanh_one = 0x1.fffffap-1f;

static constant exceptional_cases gelu_tanh_exceptional_cases = {};
