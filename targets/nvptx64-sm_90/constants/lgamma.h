// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 lgamma

#pragma once

#include "math/kernels/constants.h"

/// Where Stirling's series takes over from the rational function.
static constant half lgamma_large = 8;

/// lgamma(x) / ((x - 1) (x - 2)) on [1, 8], to about 2^-19.
static constant polynomial lgamma_numerator = {
    .size = 4,
    {
        0x1.90a3eap+0f,
        0x1.89dce4p+1f,
        0x1.2c0d42p-1f,
        0x1.123cbp-8f,
    },
};

/// Its denominator.
static constant polynomial lgamma_denominator = {
    .size = 4,
    {
        0x1p+0f,
        0x1.46a6fp+2f,
        0x1.606b7cp+1f,
        0x1.a91a02p-3f,
    },
};

/// Stirling's remainder in 1 / x on [0, 0.125], to about 2^-25.
static constant polynomial lgamma_stirling = {
    .size = 2,
    {
        0x1.d680a2p-1f,
        0x1.54c19p-4f,
    },
};

/// log(2).
static constant float lgamma_scale = 0x1.62e43p-1f;

/// Tuning for lg2.
static constant polynomial lgamma_kernel = {
    .size = 2,
    {
        -0x1.557b8p-29f,
        0x1.20414ep-25f,
    },
};

/// sin(pi x) / pi / x in x^2 on [0, 0.25], to about 2^-27.
static constant polynomial lgamma_sine = {
    .size = 5,
    {
        0x1.fffffcp-1f,
        -0x1.a519ecp+0f,
        0x1.9f93d4p-1f,
        -0x1.86175p-3f,
        0x1.9bbb4cp-6f,
    },
};

static constant exceptional_cases lgamma_exceptional_cases = {};
