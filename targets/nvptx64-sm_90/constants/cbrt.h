// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 cbrt

#pragma once

#include "math/kernels/constants.h"

/// (1 + x)^(-2/3) on [-0.005, 0.275], to about 2^-20.
static constant polynomial cbrt_poly = {
    .size = 5,
    {
        0x1.ffffbp-1f,
        -0x1.5534c8p-1f,
        0x1.1973bap-1f,
        -0x1.c35ab2p-2f,
        0x1.ddd0a4p-3f,
    },
};

static constant exceptional_cases cbrt_exceptional_cases = {};
