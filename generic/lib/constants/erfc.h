// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit erfc

#pragma once

#include "math/kernels/constants.h"

/// The least integer whose result rounds to 0, and whose negative gives 2.
static constant half erfc_limit = 4;

/// log2(erfc(x)) / x on [0, 4], to about 2^-21.
static constant polynomial erfc_poly = {
    .size = 9,
    {
        -0x1.a0be5p+0f,
        -0x1.d63f2ep-1f,
        -0x1.2fe3b4p-3f,
        0x1.cc33dep-6f,
        -0x1.1fffc4p-11f,
        -0x1.c391e4p-10f,
        0x1.35fe02p-11f,
        -0x1.81a542p-14f,
        0x1.853ccp-18f,
    },
};

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial erfc_kernel = {
    .size = 6,
    {
        0x1.fffffep-1f,
        0x1.62e42p-1f,
        0x1.ebfaeep-3f,
        0x1.c6b892p-5f,
        0x1.3cafbap-7f,
        0x1.5df5f4p-10f,
    },
};

/// 1, tuned for the reflection.
static constant float erfc_one = 0x1.fffffep-1f;

static constant exceptional_cases erfc_exceptional_cases = {};
