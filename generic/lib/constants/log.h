// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit log

#pragma once

#include "math/kernels/constants.h"

/// log(2).
static constant float log_scale = 0x1.62e43p-1f;

/// log(1 + x) / x on [-0.2929, 0.4142], to about 2^-20.
static constant polynomial log_kernel = {
    .size = 7,
    {
        0x1.000012p+0f,
        -0x1.00004ep-1f,
        0x1.552092p-2f,
        -0x1.fec654p-3f,
        0x1.a43434p-3f,
        -0x1.799fe8p-3f,
        0x1.e008ccp-4f,
    },
};

static constant exceptional_cases log_exceptional_cases = {};
