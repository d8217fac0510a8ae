// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 exp2

#pragma once

#include "math/kernels/constants.h"

/// Tuning for ex2.
static constant polynomial exp2_kernel = {
    .size = 1,
    {
        0x1.294948p-26f,
    },
};

static constant exceptional_cases exp2_exceptional_cases = {};
