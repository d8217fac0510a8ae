// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 sin

#pragma once

#include "math/kernels/constants.h"

/// sin(x) / x in x^2 on [0, 2.467], to about 2^-27.
static constant polynomial sin_poly = {
    .size = 5,
    {
        0x1.000002p+0f,
        -0x1.5555e4p-3f,
        0x1.111f06p-7f,
        -0x1.a1b914p-13f,
        0x1.7835dcp-19f,
    },
};

static constant exceptional_cases sin_exceptional_cases = {};
