// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit exp

#pragma once

#include "math/kernels/constants.h"

/// log2(e).
static constant float exp_scale = 0x1.715476p+0f;

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial exp_kernel = {
    .size = 6,
    {
        0x1.fffffep-1f,
        0x1.62e43p-1f,
        0x1.ec0216p-3f,
        0x1.c6d2c4p-5f,
        0x1.3a8cd6p-7f,
        0x1.486552p-10f,
    },
};

static constant exceptional_cases exp_exceptional_cases = {};
