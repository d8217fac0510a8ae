// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 asin

#pragma once

#include "math/kernels/constants.h"

/// asin(sqrt(1 - x^2)) / sqrt(1 - x^2) on [0, 1], to about 2^-18.
static constant polynomial asin_poly = {
    .size = 7,
    {
        0x1.921e48p+0f,
        -0x1.ff71e4p-1f,
        0x1.8b9c68p-1f,
        -0x1.32aa86p-1f,
        0x1.8f0706p-2f,
        -0x1.5c27dap-3f,
        0x1.1c9f16p-5f,
    },
};

static constant exceptional_cases asin_exceptional_cases = {};
