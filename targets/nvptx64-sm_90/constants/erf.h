// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 erf

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/32 whose result rounds to 1.
static constant half erf_limit = 2.625;

/// erf(x) / x in x^2 on [0, 6.891], to about 2^-22.
static constant polynomial erf_numerator = {
    .size = 4,
    {
        0x1.20dd74p+0f,
        0x1.a3304cp-4f,
        0x1.1471ccp-5f,
        -0x1.76744ap-11f,
    },
};

/// Its denominator.
static constant polynomial erf_denominator = {
    .size = 5,
    {
        0x1p+0f,
        0x1.b23474p-2f,
        0x1.23db84p-4f,
        0x1.28fbap-8f,
        -0x1.61b0cp-13f,
    },
};

static constant exceptional_cases erf_exceptional_cases = {};
