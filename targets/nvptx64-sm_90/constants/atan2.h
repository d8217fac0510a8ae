// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 atan2

#pragma once

#include "math/kernels/constants.h"

/// atan(x) / x in x^2 on [0, 0.1716], to about 2^-31.
static constant polynomial atan2_poly_high = {
    .size = 6,
    {
        0x1p+0f,
        -0x1.55555p-2f,
        0x1.9994ep-3f,
        -0x1.23f132p-3f,
        0x1.b51ca2p-4f,
        -0x1.00274p-4f,
    },
};

/// The second floats of its leading terms.
static constant polynomial atan2_poly_low = {
    .size = 1,
    {
        -0x1.f92ep-38f,
    },
};
