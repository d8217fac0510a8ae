// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit pow

#pragma once

#include "math/kernels/constants.h"

/// (atanh(x) - x) / x^3 in x^2 on [0, 0.02944], to about 2^-40.
static constant polynomial pow_log_high = {
    .size = 4,
    {
        0x1.555556p-2f,
        0x1.9999bep-3f,
        0x1.24600ap-3f,
        0x1.de01bcp-4f,
    },
};

/// The second floats of its leading terms.
static constant polynomial pow_log_low = {
    .size = 1,
    {
        -0x1.ea69d6p-28f,
    },
};

/// 2^x on [-0.5, 0.5], to about 2^-14.
static constant polynomial pow_exp = {
    .size = 4,
    {
        0x1.fff6bp-1f,
        0x1.62f51ap-1f,
        0x1.f0da5cp-3f,
        0x1.c34976p-5f,
    },
};

/// Sets how close to a tie counts as one.
static constant float pow_gain = 0x1.cfd8cep+14f;
