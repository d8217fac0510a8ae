// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit acos

#pragma once

#include "math/kernels/constants.h"

/// acos(x) / sqrt(1 - x) on [0, 1], to about 2^-23.
static constant polynomial acos_poly = {
    .size = 7,
    {
        0x1.921fb2p+0f,
        -0x1.b77a4ep-3f,
        0x1.6bc65ep-4f,
        -0x1.921a18p-5f,
        0x1.c21fc4p-6f,
        -0x1.7dec08p-7f,
        0x1.428e74p-9f,
    },
};

/// Half a turn.
static constant float acos_straight_angle = 0x1.921fb4p+1f;

static constant exceptional_cases acos_exceptional_cases = {};
