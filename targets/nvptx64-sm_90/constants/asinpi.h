// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 asinpi

#pragma once

#include "math/kernels/constants.h"

/// asinpi(sqrt(1 - x^2)) / sqrt(1 - x^2) on [0, 1], to about 2^-18.
static constant polynomial asinpi_poly = {
    .size = 7,
    {
        0x1.ffff8ep-2f,
        -0x1.45ce2ep-2f,
        0x1.fa03cp-3f,
        -0x1.8b10d2p-3f,
        0x1.0177b4p-3f,
        -0x1.bc1026p-5f,
        0x1.61cb24p-7f,
    },
};

static constant exceptional_cases asinpi_exceptional_cases = {};
