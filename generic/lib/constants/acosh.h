// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit acosh

#pragma once

#include "math/kernels/constants.h"

/// log(2).
static constant float acosh_scale = 0x1.62e42ep-1f;

/// log(1 + x) / x on [-0.2929, 0.4142], to about 2^-20.
static constant polynomial acosh_kernel = {
    .size = 7,
    {
        0x1.ffffc6p-1f,
        -0x1.fffa64p-2f,
        0x1.551ad4p-2f,
        -0x1.006564p-2f,
        0x1.a965b6p-3f,
        -0x1.67732p-3f,
        0x1.7da37p-4f,
    },
};

static constant exceptional_cases acosh_exceptional_cases = {};
