// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 log10

#pragma once

#include "math/kernels/constants.h"

/// log10(2).
static constant float log10_scale = 0x1.344134p-2f;

/// Tuning for lg2.
static constant polynomial log10_kernel = {
    .size = 2,
    {
        0x1.073d16p-28f,
        0x1.094a96p-26f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases log10_exceptional_cases = {
    .size = 2,
    .either_sign = false,
    {
        {/* 0.24902 */ 0x33f8, 0x0001},
        {/* 126.06 */ 0x57e1, 0x0007},
    },
};
