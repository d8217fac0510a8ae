// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 erfinv

#pragma once

#include "math/kernels/constants.h"

/// Tuning for lg2.
static constant polynomial erfinv_kernel = {
    .size = 1,
    {
        0x1.9e3f82p-25f,
    },
};

/// erfinv(x) / x in log2(1 - x^2) on [-10, 0], to about 2^-23.
static constant polynomial erfinv_poly = {
    .size = 8,
    {
        0x1.c5bf8cp-1f,
        -0x1.495ba4p-3f,
        0x1.6b37aap-8f,
        0x1.901f98p-11f,
        -0x1.5d65b8p-15f,
        -0x1.a31b6cp-17f,
        -0x1.c8aecp-21f,
        -0x1.5629ap-26f,
    },
};

static constant exceptional_cases erfinv_exceptional_cases = {};
