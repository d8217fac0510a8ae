// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 tgamma

#pragma once

#include "math/kernels/constants.h"

/// The least integer beyond which gamma(x) overflows and gamma(-x) rounds to 0.
static constant half tgamma_limit = 13;

/// log2(gamma(1 + x)) / x on [0, 13], to about 2^-21.
static constant polynomial tgamma_numerator = {
    .size = 5,
    {
        -0x1.aa5bbcp-1f,
        0x1.7a8de6p-4f,
        0x1.358c48p-1f,
        0x1.0deedp-3f,
        0x1.01051ap-8f,
    },
};

/// Its denominator.
static constant polynomial tgamma_denominator = {
    .size = 5,
    {
        0x1p+0f,
        0x1.504d9cp+0f,
        0x1.cf8e4p-2f,
        0x1.4f8a26p-5f,
        0x1.35856ap-11f,
    },
};

/// Tuning for ex2.
static constant polynomial tgamma_kernel = {
    .size = 2,
    {
        -0x1.a1657p-25f,
        0x1p+0f,
    },
};

/// sin(pi x) / pi / x in x^2 on [0, 0.25], to about 2^-27.
static constant polynomial tgamma_sine = {
    .size = 5,
    {
        0x1.fffffep-1f,
        -0x1.a51a64p+0f,
        0x1.9f9d46p-1f,
        -0x1.865f02p-3f,
        0x1.97cd56p-6f,
    },
};

static constant exceptional_cases tgamma_exceptional_cases = {};
