// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 softplus

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half softplus_limit = 17.5;

/// log2(e).
static constant float softplus_scale = 0x1.715476p+0f;

/// Tuning for ex2.
static constant polynomial softplus_kernel = {
    .size = 1,
    {
        -0x1.e0f9ep-27f,
    },
};

/// log(1 + x) / x on [0, 1], to about 2^-22.
static constant polynomial softplus_poly = {
    .size = 8,
    {
        0x1.fffff8p-1f,
        -0x1.fff92ap-2f,
        0x1.54bd7p-2f,
        -0x1.f558ecp-3f,
        0x1.699ff6p-3f,
        -0x1.b1a5b4p-4f,
        0x1.5bebf6p-5f,
        -0x1.066dd6p-7f,
    },
};

static constant exceptional_cases softplus_exceptional_cases = {};
