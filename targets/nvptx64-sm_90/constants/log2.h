// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 log2

#pragma once

#include "math/kernels/constants.h"

/// Tuning for lg2.
static constant polynomial log2_kernel = {
    .size = 2,
    {
        -0x1.ab25d2p-25f,
        0x1.918bp-28f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases log2_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 1 */ 0x3c00, 0x8001},
    },
};
