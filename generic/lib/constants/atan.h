// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit atan

#pragma once

#include "math/kernels/constants.h"

/// The least power of two at which atan and atanpi round to a quarter turn.
static constant half atan_limit = 4096;

/// atan(x) / x on [0, 4096], to about 2^-21.
static constant polynomial atan_numerator = {
    .size = 5,
    {
        0x1.000034p+0f,
        0x1.3852cep+1f,
        0x1.a7016p+1f,
        0x1.5a6ce8p+1f,
        0x1.506342p+0f,
    },
};

/// Its denominator.
static constant polynomial atan_denominator = {
    .size = 6,
    {
        0x1p+0f,
        0x1.38584p+1f,
        0x1.d151e2p+1f,
        0x1.c50218p+1f,
        0x1.20b61cp+1f,
        0x1.ac4d56p-1f,
    },
};

static constant exceptional_cases atan_exceptional_cases = {};
