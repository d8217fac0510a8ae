// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 atanh

#pragma once

#include "math/kernels/constants.h"

/// 0.5 log(2).
static constant float atanh_scale = 0x1.62e43p-2f;

/// Tuning for lg2.
static constant polynomial atanh_kernel = {
    .size = 2,
    {
        0x1.c2e83ep-28f,
        0x1.c631aep-28f,
    },
};

/// Where the polynomial takes over.
static constant float atanh_small = 0x1p-1f;

/// atanh(x) / x in x^2 on [0, 0.25], to about 2^-21.
static constant polynomial atanh_poly = {
    .size = 5,
    {
        0x1.000002p+0f,
        0x1.554ddp-2f,
        0x1.9c446ap-3f,
        0x1.025612p-3f,
        0x1.807c66p-3f,
    },
};

static constant exceptional_cases atanh_exceptional_cases = {};
