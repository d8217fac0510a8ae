// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit exp10

#pragma once

#include "math/kernels/constants.h"

/// log2(10).
static constant float exp10_scale = 0x1.a934fp+1f;

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial exp10_kernel = {
    .size = 6,
    {
        0x1p+0f,
        0x1.62e418p-1f,
        0x1.ebfa9p-3f,
        0x1.c6ca72p-5f,
        0x1.3c9844p-7f,
        0x1.52e098p-10f,
    },
};

static constant exceptional_cases exp10_exceptional_cases = {};
