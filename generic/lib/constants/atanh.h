// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit atanh

#pragma once

#include "math/kernels/constants.h"

/// 0.5 log(2).
static constant float atanh_scale = 0x1.62e42ep-2f;

/// 0.5 log(1 + x) / x on [-0.2929, 0.4142], to about 2^-20.
static constant polynomial atanh_kernel = {
    .size = 7,
    {
        0x1.fffffcp-2f,
        -0x1.fffedcp-3f,
        0x1.55317p-3f,
        -0x1.fe80dp-4f,
        0x1.a237cep-4f,
        -0x1.7e83ap-4f,
        0x1.f9443ep-5f,
    },
};

/// Below this, the result rounds to x.
static constant float atanh_small = 0x1.bp-6f;

/// 1.
static constant polynomial atanh_poly = {
    .size = 1,
    {
        0x1p+0f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases atanh_exceptional_cases = {
    .size = 1,
    .either_sign = true,
    {
        {/* 0.035767 */ 0x2894, 0x0001},
    },
};
