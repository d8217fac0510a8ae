// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit tgamma

#pragma once

#include "math/kernels/constants.h"

/// The least integer beyond which gamma(x) overflows and gamma(-x) rounds to 0.
static constant half tgamma_limit = 13;

/// log2(gamma(1 + x)) / x on [0, 13], to about 2^-21.
static constant polynomial tgamma_numerator = {
    .size = 5,
    {
        -0x1.aa5b04p-1f,
        0x1.87ca7p-4f,
        0x1.345728p-1f,
        0x1.0c229p-3f,
        0x1.00fbe8p-8f,
    },
};

/// Its denominator.
static constant polynomial tgamma_denominator = {
    .size = 5,
    {
        0x1p+0f,
        0x1.4f4c5cp+0f,
        0x1.cce0acp-2f,
        0x1.4dcc48p-5f,
        0x1.364aa2p-11f,
    },
};

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial tgamma_kernel = {
    .size = 6,
    {
        0x1.fffffep-1f,
        0x1.62e47cp-1f,
        0x1.ebfb58p-3f,
        0x1.c67d9ap-5f,
        0x1.3c73b2p-7f,
        0x1.6de988p-10f,
    },
};

/// sin(pi x) / pi / x in x^2 on [0, 0.25], to about 2^-27.
static constant polynomial tgamma_sine = {
    .size = 5,
    {
        0x1.fffffep-1f,
        -0x1.a51accp+0f,
        0x1.9fae72p-1f,
        -0x1.885e2ep-3f,
        0x1.bd7964p-6f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases tgamma_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 8.0824e-05 */ 0x054c, 0x0001},
    },
};
