// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit lgamma

#pragma once

#include "math/kernels/constants.h"

/// Where Stirling's series takes over from the rational function.
static constant half lgamma_large = 8;

/// lgamma(x) / ((x - 1) (x - 2)) on [1, 8], to about 2^-22.
static constant polynomial lgamma_numerator = {
    .size = 4,
    {
        0x1.e32ffcp+0f,
        0x1.4e4b5cp+2f,
        0x1.cd2e92p+0f,
        0x1.3e331ap-4f,
    },
};

/// Its denominator.
static constant polynomial lgamma_denominator = {
    .size = 5,
    {
        0x1.2p+0f,
        0x1.e15338p+2f,
        0x1.80df16p+2f,
        0x1.cb82c2p-1f,
        0x1.25d904p-6f,
    },
};

/// Stirling's remainder in 1 / x on [0, 0.125], to about 2^-25.
static constant polynomial lgamma_stirling = {
    .size = 2,
    {
        0x1.d68076p-1f,
        0x1.54cac2p-4f,
    },
};

/// log(2).
static constant float lgamma_scale = 0x1.62e43p-1f;

/// log(1 + x) / x on [-0.2929, 0.4142], to about 2^-25.
static constant polynomial lgamma_kernel = {
    .size = 9,
    {
        0x1.000006p+0f,
        -0x1.ffffd8p-2f,
        0x1.5540e4p-2f,
        -0x1.007e1ep-2f,
        0x1.9f10aap-3f,
        -0x1.3c24eap-3f,
        0x1.bafb92p-4f,
        -0x1.b2fc7ep-3f,
        0x1.24173cp-2f,
    },
};

/// sin(pi x) / pi / x in x^2 on [0, 0.25], to about 2^-27.
static constant polynomial lgamma_sine = {
    .size = 5,
    {
        0x1.fffff8p-1f,
        -0x1.a519aap+0f,
        0x1.9f8662p-1f,
        -0x1.84664p-3f,
        0x1.7c7e4cp-6f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases lgamma_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 3296 */ 0x6a70, 0x0001},
    },
};
