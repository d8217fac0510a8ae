// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit acospi

#pragma once

#include "math/kernels/constants.h"

/// acospi(x) / sqrt(1 - x) on [0, 1], to about 2^-23.
static constant polynomial acospi_poly = {
    .size = 7,
    {
        0x1.fffffep-2f,
        -0x1.17c818p-4f,
        0x1.cf2234p-6f,
        -0x1.ff3008p-7f,
        0x1.1cd66p-7f,
        -0x1.e0bf84p-9f,
        0x1.94f76ep-11f,
    },
};

/// Half a turn.
static constant float acospi_straight_angle = 0x1p+0f;

static constant exceptional_cases acospi_exceptional_cases = {};
