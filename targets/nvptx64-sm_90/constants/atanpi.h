// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 atanpi

#pragma once

#include "math/kernels/constants.h"

/// The least power of two at which atan and atanpi round to a quarter turn.
static constant half atanpi_limit = 4096;

/// atanpi(x) / x on [0, 4096], to about 2^-21.
static constant polynomial atanpi_numerator = {
    .size = 5,
    {
        0x1.5a5246p-2f,
        0x1.a8565ep-1f,
        0x1.1f5844p+0f,
        0x1.d6babep-1f,
        0x1.c72c62p-2f,
    },
};

/// Its denominator.
static constant polynomial atanpi_denominator = {
    .size = 6,
    {
        0x1.1p+0f,
        0x1.4d4a2cp+1f,
        0x1.f05ecp+1f,
        0x1.e33ed4p+1f,
        0x1.33cf4p+1f,
        0x1.c72c6p-1f,
    },
};

static constant exceptional_cases atanpi_exceptional_cases = {};
