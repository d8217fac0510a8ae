// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 asinh

#pragma once

#include "math/kernels/constants.h"

/// log(2).
static constant float asinh_scale = 0x1.62e42ep-1f;

/// Tuning for lg2.
static constant polynomial asinh_kernel = {
    .size = 2,
    {
        0x1.699cb2p-26f,
        0x1.959b2ep-26f,
    },
};

/// Where the polynomial takes over.
static constant float asinh_small = 0x1p-1f;

/// asinh(x) / x in x^2 on [0, 0.25], to about 2^-21.
static constant polynomial asinh_poly = {
    .size = 4,
    {
        0x1.fffffcp-1f,
        -0x1.553fe4p-3f,
        0x1.2dfc5ep-4f,
        -0x1.14be3cp-5f,
    },
};

static constant exceptional_cases asinh_exceptional_cases = {};
