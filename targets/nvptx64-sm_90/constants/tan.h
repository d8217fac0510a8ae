// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 tan

#pragma once

#include "math/kernels/constants.h"

/// tan(x) / x in x^2 on [0, 0.6169], to about 2^-26.
static constant polynomial tan_numerator = {
    .size = 2,
    {
        0x1.000002p+0f,
        -0x1.879486p-4f,
    },
};

/// Its denominator.
static constant polynomial tan_denominator = {
    .size = 3,
    {
        0x1p+0f,
        -0x1.b73a0cp-2f,
        0x1.3bfe0ap-7f,
    },
};

static constant exceptional_cases tan_exceptional_cases = {};
