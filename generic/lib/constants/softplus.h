// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit softplus

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half softplus_limit = 17.5;

/// log2(e).
static constant float softplus_scale = 0x1.715476p+0f;

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial softplus_kernel = {
    .size = 6,
    {
        0x1p+0f,
        0x1.62e428p-1f,
        0x1.ebf9b8p-3f,
        0x1.c6b85ep-5f,
        0x1.3cead8p-7f,
        0x1.5b5264p-10f,
    },
};

/// log(1 + x) / x on [0, 1], to about 2^-22.
static constant polynomial softplus_poly = {
    .size = 8,
    {
        0x1.fffffep-1f,
        -0x1.fffa4cp-2f,
        0x1.54bb5p-2f,
        -0x1.f507b2p-3f,
        0x1.68b9dep-3f,
        -0x1.af975ep-4f,
        0x1.59f8eep-5f,
        -0x1.05600ep-7f,
    },
};

static constant exceptional_cases softplus_exceptional_cases = {};
