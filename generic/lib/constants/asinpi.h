// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit asinpi

#pragma once

#include "math/kernels/constants.h"

/// asinpi(sqrt(1 - x^2)) / sqrt(1 - x^2) on [0, 1], to about 2^-18.
static constant polynomial asinpi_poly = {
    .size = 7,
    {
        0x1.ffff68p-2f,
        -0x1.45c652p-2f,
        0x1.f95d3p-3f,
        -0x1.88b166p-3f,
        0x1.fb425ep-4f,
        -0x1.b0a60cp-5f,
        0x1.550662p-7f,
    },
};

static constant exceptional_cases asinpi_exceptional_cases = {};
