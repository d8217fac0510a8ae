// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit half_log2

#pragma once

#include "math/kernels/constants.h"

/// log2(1 + x) / x on [-0.2929, 0.4142], to about 2^-14.
static constant polynomial half_log2_poly = {
    .size = 5,
    {
        0x1.7150dp+0f,
        -0x1.70f85p-1f,
        0x1.f17b9ap-2f,
        -0x1.8ec5bcp-2f,
        0x1.fec1dap-3f,
    },
};
