// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit half_exp2

#pragma once

#include "math/kernels/constants.h"

/// (2^x - 1) / x on [0, 1], to about 2^-13.
static constant polynomial half_exp2_poly = {
    .size = 3,
    {
        0x1.636a64p-1f,
        0x1.d87b1ap-3f,
        0x1.32a5d6p-4f,
    },
};
