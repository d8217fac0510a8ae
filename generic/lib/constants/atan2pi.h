// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit atan2pi

#pragma once

#include "math/kernels/constants.h"

/// atanpi(x) / x in x^2 on [0, 0.1716], to about 2^-31.
static constant polynomial atan2pi_poly_high = {
    .size = 6,
    {
        0x1.45f306p-2f,
        -0x1.b2995ap-4f,
        0x1.04bf86p-4f,
        -0x1.73ad3ap-5f,
        0x1.15e312p-5f,
        -0x1.446b7ep-6f,
    },
};

/// The second floats of its leading terms.
static constant polynomial atan2pi_poly_low = {
    .size = 1,
    {
        0x1.b8f73ep-27f,
    },
};
