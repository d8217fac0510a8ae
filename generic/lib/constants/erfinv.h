// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit erfinv

#pragma once

#include "math/kernels/constants.h"

/// log2(1 + x) / x on [-0.2929, 0.4142], to about 2^-20.
static constant polynomial erfinv_kernel = {
    .size = 7,
    {
        0x1.7154eep+0f,
        -0x1.71536ep-1f,
        0x1.ebe868p-2f,
        -0x1.715b86p-2f,
        0x1.344f0ep-2f,
        -0x1.059308p-2f,
        0x1.0b876p-3f,
    },
};

/// erfinv(x) / x in log2(1 - x^2) on [-10, 0], to about 2^-23.
static constant polynomial erfinv_poly = {
    .size = 8,
    {
        0x1.c5bf8ap-1f,
        -0x1.495b44p-3f,
        0x1.6b239p-8f,
        0x1.8e693ap-11f,
        -0x1.6f28f6p-15f,
        -0x1.b64c16p-17f,
        -0x1.ecf4eap-21f,
        -0x1.87a63ep-26f,
    },
};

static constant exceptional_cases erfinv_exceptional_cases = {};
