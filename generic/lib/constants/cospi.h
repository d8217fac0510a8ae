// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit cospi

#pragma once

#include "math/kernels/constants.h"

/// sin(pi x) / x in x^2 on [0, 0.25], to about 2^-27.
static constant polynomial cospi_poly = {
    .size = 5,
    {
        0x1.921fb6p+1f,
        -0x1.4abbd8p+2f,
        0x1.466b28p+1f,
        -0x1.328054p-1f,
        0x1.407faap-4f,
    },
};

static constant exceptional_cases cospi_exceptional_cases = {};
