// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit pown

#pragma once

#include "math/kernels/constants.h"

/// (atanh(x) - x) / x^3 in x^2 on [0, 0.02944], to about 2^-40.
static constant polynomial pown_log_high = {
    .size = 4,
    {
        0x1.555554p-2f,
        0x1.999aap-3f,
        0x1.242c6p-3f,
        0x1.e55e2cp-4f,
    },
};

/// The second floats of its leading terms.
static constant polynomial pown_log_low = {
    .size = 1,
    {
        0x1.d12bep-27f,
    },
};

/// 2^x on [-0.5, 0.5], to about 2^-14.
static constant polynomial pown_exp = {
    .size = 4,
    {
        0x1.fff6bp-1f,
        0x1.62f51ap-1f,
        0x1.f0da5cp-3f,
        0x1.c34976p-5f,
    },
};

/// Sets how close to a tie counts as one.
static constant float pown_gain = 0x1.a91d32p+12f;
