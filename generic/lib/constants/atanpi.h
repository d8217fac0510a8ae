// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit atanpi

#pragma once

#include "math/kernels/constants.h"

/// The least power of two at which atan and atanpi round to a quarter turn.
static constant half atanpi_limit = 4096;

/// atanpi(x) / x on [0, 4096], to about 2^-21.
static constant polynomial atanpi_numerator = {
    .size = 5,
    {
        0x1.1d34b2p-1f,
        0x1.645d04p+0f,
        0x1.e6806ep+0f,
        0x1.91680cp+0f,
        0x1.86ef34p-1f,
    },
};

/// Its denominator.
static constant polynomial atanpi_denominator = {
    .size = 6,
    {
        0x1.cp+0f,
        0x1.17e63cp+2f,
        0x1.a32a84p+2f,
        0x1.9aa054p+2f,
        0x1.06ec02p+2f,
        0x1.86ef34p+0f,
    },
};

static constant exceptional_cases atanpi_exceptional_cases = {};
