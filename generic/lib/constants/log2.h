// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit log2

#pragma once

#include "math/kernels/constants.h"

/// log2(1 + x) / x on [-0.2929, 0.4142], to about 2^-20.
static constant polynomial log2_kernel = {
    .size = 7,
    {
        0x1.715484p+0f,
        -0x1.71546ap-1f,
        0x1.ec2b32p-2f,
        -0x1.711fp-2f,
        0x1.302fa6p-2f,
        -0x1.08dbbp-2f,
        0x1.379dbp-3f,
    },
};

static constant exceptional_cases log2_exceptional_cases = {};
