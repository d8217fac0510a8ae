// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 exp

#pragma once

#include "math/kernels/constants.h"

/// log2(e).
static constant float exp_scale = 0x1.715476p+0f;

/// Tuning for ex2.
static constant polynomial exp_kernel = {
    .size = 2,
    {
        0x1.363366p-21f,
        0x1.fffff2p-1f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases exp_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 0.014061 */ 0x2333, 0x0001},
    },
};
