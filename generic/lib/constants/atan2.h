// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit atan2

#pragma once

#include "math/kernels/constants.h"

/// atan(x) / x in x^2 on [0, 0.1716], to about 2^-31.
static constant polynomial atan2_poly_high = {
    .size = 6,
    {
        0x1p+0f,
        -0x1.555552p-2f,
        0x1.99960cp-3f,
        -0x1.240642p-3f,
        0x1.b65014p-4f,
        -0x1.035796p-4f,
    },
};

/// The second floats of its leading terms.
static constant polynomial atan2_poly_low = {
    .size = 1,
    {
        -0x1.21f8p-38f,
    },
};
