// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit log10

#pragma once

#include "math/kernels/constants.h"

/// log10(2).
static constant float log10_scale = 0x1.344134p-2f;

/// log10(1 + x) / x on [-0.2929, 0.4142], to about 2^-20.
static constant polynomial log10_kernel = {
    .size = 7,
    {
        0x1.bcb7dap-2f,
        -0x1.bcb0d4p-3f,
        0x1.283b66p-3f,
        -0x1.bdd86cp-4f,
        0x1.730d14p-4f,
        -0x1.324416p-4f,
        0x1.285808p-5f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases log10_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 0.24902 */ 0x33f8, 0x0001},
    },
};
