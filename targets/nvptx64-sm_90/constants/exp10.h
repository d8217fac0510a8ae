// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 exp10

#pragma once

#include "math/kernels/constants.h"

/// log2(10).
static constant float exp10_scale = 0x1.a934fp+1f;

/// Tuning for ex2.
static constant polynomial exp10_kernel = {
    .size = 2,
    {
        0x1.8ec4b6p-24f,
        0x1.fffffep-1f,
    },
};

static constant exceptional_cases exp10_exceptional_cases = {};
