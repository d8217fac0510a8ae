// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit half_sin

#pragma once

#include "math/kernels/constants.h"

/// sin(x) / x in x^2 on [0, 2.467], to about 2^-13.
static constant polynomial half_sin_poly = {
    .size = 3,
    {
        0x1.fff1b2p-1f,
        -0x1.53e188p-3f,
        0x1.f232dp-8f,
    },
};
