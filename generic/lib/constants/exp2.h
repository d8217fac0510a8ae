// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit exp2

#pragma once

#include "math/kernels/constants.h"

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial exp2_kernel = {
    .size = 6,
    {
        0x1p+0f,
        0x1.62e448p-1f,
        0x1.ebfbb6p-3f,
        0x1.c6bf04p-5f,
        0x1.3c7516p-7f,
        0x1.5345aap-10f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases exp2_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 0.00070429 */ 0x11c5, 0x0001},
    },
};
