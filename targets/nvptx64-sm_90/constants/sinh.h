// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 sinh

#pragma once

#include "math/kernels/constants.h"

/// log2(e).
static constant float sinh_scale = 0x1.715476p+0f;

/// cosh(x log 2) / 2 in x^2 on [0, 0.25], to about 2^-24.
static constant polynomial sinh_even = {
    .size = 3,
    {
        0x1.000002p-1f,
        0x1.ebf8acp-4f,
        0x1.3d224cp-8f,
    },
};

/// sinh(x log 2) / 2 / x in x^2 on [0, 0.25], to about 2^-26.
static constant polynomial sinh_odd = {
    .size = 3,
    {
        0x1.62e43p-2f,
        0x1.c6af9ep-6f,
        0x1.5ef4a6p-11f,
    },
};

static constant exceptional_cases sinh_exceptional_cases = {};
