// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit half_tan

#pragma once

#include "math/kernels/constants.h"

/// tan(x) / x in x^2 on [0, 0.6169], to about 2^-14.
static constant polynomial half_tan_poly = {
    .size = 4,
    {
        0x1.fffaa2p-1f,
        0x1.578924p-2f,
        0x1.dcd81p-4f,
        0x1.7f911ep-4f,
    },
};
