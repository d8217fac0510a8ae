// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 atan

#pragma once

#include "math/kernels/constants.h"

/// The least power of two at which atan and atanpi round to a quarter turn.
static constant half atan_limit = 4096;

/// atan(x) / x on [0, 4096], to about 2^-21.
static constant polynomial atan_numerator = {
    .size = 5,
    {
        0x1.00003cp+0f,
        0x1.390d54p+1f,
        0x1.a92838p+1f,
        0x1.5d16dep+1f,
        0x1.55f4cp+0f,
    },
};

/// Its denominator.
static constant polynomial atan_denominator = {
    .size = 6,
    {
        0x1p+0f,
        0x1.3913b2p+1f,
        0x1.d36bccp+1f,
        0x1.c82f02p+1f,
        0x1.2388cap+1f,
        0x1.b3645cp-1f,
    },
};

static constant exceptional_cases atan_exceptional_cases = {};
