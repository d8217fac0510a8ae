// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit expm1

#pragma once

#include "math/kernels/constants.h"

/// log2(e).
static constant float expm1_scale = 0x1.715476p+0f;

/// (2^x - 1) / x on [-0.5, 0.5], to about 2^-23.
static constant polynomial expm1_poly = {
    .size = 5,
    {
        0x1.62e432p-1f,
        0x1.ebfa72p-3f,
        0x1.c6b3bp-5f,
        0x1.3ca842p-7f,
        0x1.5bb29ap-10f,
    },
};

static constant exceptional_cases expm1_exceptional_cases = {};
