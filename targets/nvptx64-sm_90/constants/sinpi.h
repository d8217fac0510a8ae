// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 sinpi

#pragma once

#include "math/kernels/constants.h"

/// sin(pi x) / x in x^2 on [0, 0.25], to about 2^-20.
static constant polynomial sinpi_poly = {
    .size = 4,
    {
        0x1.921fb4p+1f,
        -0x1.4abb1cp+2f,
        0x1.4618b4p+1f,
        -0x1.24aeb4p-1f,
    },
};

static constant exceptional_cases sinpi_exceptional_cases = {};
