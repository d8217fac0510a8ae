// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 acospi

#pragma once

#include "math/kernels/constants.h"

/// acospi(x) / sqrt(1 - x) on [0, 1], to about 2^-23.
static constant polynomial acospi_poly = {
    .size = 7,
    {
        0x1p-1f,
        -0x1.17cab8p-4f,
        0x1.cfc2bp-6f,
        -0x1.02a65ap-6f,
        0x1.294316p-7f,
        -0x1.06bd22p-8f,
        0x1.d019a8p-11f,
    },
};

/// Half a turn.
static constant float acospi_straight_angle = 0x1p+0f;

static constant exceptional_cases acospi_exceptional_cases = {};
