// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit cos

#pragma once

#include "math/kernels/constants.h"

/// (sin(x) - x) / x^3 in x^2 on [0, 2.467], to about 2^-27.
static constant polynomial cos_poly = {
    .size = 4,
    {
        -0x1.555558p-3f,
        0x1.11100cp-7f,
        -0x1.9fcaep-13f,
        0x1.655decp-19f,
    },
};

static constant exceptional_cases cos_exceptional_cases = {};
