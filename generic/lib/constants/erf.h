// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit erf

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/32 whose result rounds to 1.
static constant half erf_limit = 2.625;

/// erf(x) / x in x^2 on [0, 6.891], to about 2^-22.
static constant polynomial erf_numerator = {
    .size = 4,
    {
        0x1.20dd74p+0f,
        0x1.bd5224p-4f,
        0x1.1e1c6ep-5f,
        -0x1.199448p-11f,
    },
};

/// Its denominator.
static constant polynomial erf_denominator = {
    .size = 5,
    {
        0x1p+0f,
        0x1.b7ff06p-2f,
        0x1.2fd0bp-4f,
        0x1.4f66fep-8f,
        -0x1.378c0ap-13f,
    },
};

static constant exceptional_cases erf_exceptional_cases = {};
