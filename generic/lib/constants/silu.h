// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit silu

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half silu_limit = 20.5;

/// log2(e).
static constant float silu_scale = 0x1.715476p+0f;

/// 2^x on [-0.5, 0.5], to about 2^-24.
static constant polynomial silu_kernel = {
    .size = 6,
    {
        0x1.000002p+0f,
        0x1.62e438p-1f,
        0x1.ebf9b2p-3f,
        0x1.c6b12cp-5f,
        0x1.3cc84ep-7f,
        0x1.5ce592p-10f,
    },
};

/// 1, tuned for the denominator.
static constant float silu_one = 0x1.fffffap-1f;

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases silu_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 5.9605e-08 */ 0x0001, 0x0001},
    },
};
