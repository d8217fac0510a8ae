// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 tanh

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/32 whose result rounds to 1.
static constant half tanh_limit = 4.53125;

/// tanh(x) / x in x^2 on [0, 20.53], to about 2^-25.
static constant polynomial tanh_numerator = {
    .size = 4,
    {
        0x1p+0f,
        0x1.01f29p-3f,
        0x1.4f11f8p-9f,
        0x1.703fcap-18f,
    },
};

/// Its denominator.
static constant polynomial tanh_denominator = {
    .size = 4,
    {
        0x1p+0f,
        0x1.d64e9p-2f,
        0x1.6da91ep-6f,
        0x1.6ece8ep-13f,
    },
};

static constant exceptional_cases tanh_exceptional_cases = {};
