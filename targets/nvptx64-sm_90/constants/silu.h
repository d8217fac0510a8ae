// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 silu

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half silu_limit = 20.5;

/// log2(e).
static constant float silu_scale = 0x1.715478p+0f;

/// Tuning for ex2.
static constant polynomial silu_kernel = {
    .size = 2,
    {
        -0x1.79659ap-23f,
        0x1.fffffep-1f,
    },
};

/// 1, tuned for the denominator.
static constant float silu_one = 0x1.000004p+0f;

static constant exceptional_cases silu_exceptional_cases = {};
