// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit tan

#pragma once

#include "math/kernels/constants.h"

/// tan(x) / x in x^2 on [0, 0.6169], to about 2^-26.
static constant polynomial tan_numerator = {
    .size = 2,
    {
        0x1p+0f,
        -0x1.88f6cep-4f,
    },
};

/// Its denominator.
static constant polynomial tan_denominator = {
    .size = 3,
    {
        0x1p+0f,
        -0x1.b79354p-2f,
        0x1.3ffbcap-7f,
    },
};

static constant exceptional_cases tan_exceptional_cases = {};
