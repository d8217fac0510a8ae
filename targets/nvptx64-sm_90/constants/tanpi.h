// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 tanpi

#pragma once

#include "math/kernels/constants.h"

/// c, which cancels in the quotient.
static constant float tanpi_factor = 0x1.7p+0f;

/// c (1/4 - x^2) tan(pi x) / x in x^2 on [0, 0.25], to about 2^-25.
static constant polynomial tanpi_poly = {
    .size = 5,
    {
        0x1.2106cap+0f,
        -0x1.9a7a8ep-1f,
        -0x1.8e2c2ap-3f,
        -0x1.1f9bc8p-4f,
        -0x1.91e12p-5f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases tanpi_exceptional_cases = {
    .size = 1,
    .either_sign = true,
    {
        {/* 0.00012124 */ 0x07f2, 0x0003},
    },
};
