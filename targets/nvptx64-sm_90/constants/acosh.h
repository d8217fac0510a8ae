// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 acosh

#pragma once

#include "math/kernels/constants.h"

/// log(2).
static constant float acosh_scale = 0x1.62e43p-1f;

/// Tuning for lg2.
static constant polynomial acosh_kernel = {
    .size = 1,
    {
        0x1p-27f,
    },
};

static constant exceptional_cases acosh_exceptional_cases = {};
