// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 log

#pragma once

#include "math/kernels/constants.h"

/// log(2).
static constant float log_scale = 0x1.62e43p-1f;

/// Tuning for lg2.
static constant polynomial log_kernel = {
    .size = 2,
    {
        -0x1.ca1372p-27f,
        0x1.e99edep-27f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases log_exceptional_cases = {
    .size = 3,
    .either_sign = false,
    {
        {/* 0.99902 */ 0x3bfe, 0x0001},
        {/* 1 */ 0x3c00, 0x8000},
        {/* 552.5 */ 0x6051, 0x0001},
    },
};
