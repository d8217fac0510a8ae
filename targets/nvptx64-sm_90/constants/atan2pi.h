// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 atan2pi

#pragma once

#include "math/kernels/constants.h"

/// atanpi(x) / x in x^2 on [0, 0.1716], to about 2^-31.
static constant polynomial atan2pi_poly_high = {
    .size = 6,
    {
        0x1.45f306p-2f,
        -0x1.b29958p-4f,
        0x1.04bf18p-4f,
        -0x1.739e8p-5f,
        0x1.157e62p-5f,
        -0x1.429002p-6f,
    },
};

/// The second floats of its leading terms.
static constant polynomial atan2pi_poly_low = {
    .size = 1,
    {
        0x1.b8f3b8p-27f,
    },
};
