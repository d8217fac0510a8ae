// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 acos

#pragma once

#include "math/kernels/constants.h"

/// acos(x) / sqrt(1 - x) on [0, 1], to about 2^-23.
static constant polynomial acos_poly = {
    .size = 7,
    {
        0x1.921fb6p+0f,
        -0x1.b77ba6p-3f,
        0x1.6bfe1p-4f,
        -0x1.9477b6p-5f,
        0x1.cc5b02p-6f,
        -0x1.91468cp-7f,
        0x1.5d63b6p-9f,
    },
};

/// Half a turn.
static constant float acos_straight_angle = 0x1.921fb6p+1f;

static constant exceptional_cases acos_exceptional_cases = {};
