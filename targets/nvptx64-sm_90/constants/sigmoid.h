// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 sigmoid

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half sigmoid_limit = 17.5;

/// log2(e).
static constant float sigmoid_scale = 0x1.715474p+0f;

/// Tuning for ex2.
static constant polynomial sigmoid_kernel = {
    .size = 2,
    {
        0x1.ffe99cp-22f,
        0x1.000006p+0f,
    },
};

/// 1, tuned for the denominator.
static constant float sigmoid_one = 0x1.ffffe2p-1f;

static constant exceptional_cases sigmoid_exceptional_cases = {};
