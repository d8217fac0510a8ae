// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit asin

#pragma once

#include "math/kernels/constants.h"

/// asin(sqrt(1 - x^2)) / sqrt(1 - x^2) on [0, 1], to about 2^-18.
static constant polynomial asin_poly = {
    .size = 7,
    {
        0x1.921e24p+0f,
        -0x1.ff6accp-1f,
        0x1.8b434p-1f,
        -0x1.313b32p-1f,
        0x1.89d06ep-2f,
        -0x1.536722p-3f,
        0x1.117fd2p-5f,
    },
};

static constant exceptional_cases asin_exceptional_cases = {};
