// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit sigmoid

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half sigmoid_limit = 17.5;

/// log2(e).
static constant float sigmoid_scale = 0x1.715476p+0f;

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial sigmoid_kernel = {
    .size = 6,
    {
        0x1p+0f,
        0x1.62e432p-1f,
        0x1.ebfd38p-3f,
        0x1.c6ca4ap-5f,
        0x1.3c02f4p-7f,
        0x1.512c1ap-10f,
    },
};

/// 1, tuned for the denominator.
static constant float sigmoid_one = 0x1.fffff6p-1f;

static constant exceptional_cases sigmoid_exceptional_cases = {};
