// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 erfc

#pragma once

#include "math/kernels/constants.h"

/// The least integer whose result rounds to 0, and whose negative gives 2.
static constant half erfc_limit = 4;

/// log2(erfc(x)) / x on [0, 4], to about 2^-21.
static constant polynomial erfc_poly = {
    .size = 9,
    {
        -0x1.a0beaap+0f,
        -0x1.d6332ep-1f,
        -0x1.30a46ap-3f,
        0x1.d6f642p-6f,
        -0x1.34ca2ep-10f,
        -0x1.690e5p-10f,
        0x1.f9a86p-12f,
        -0x1.347bfep-14f,
        0x1.2f0838p-18f,
    },
};

/// Tuning for ex2.
static constant polynomial erfc_kernel = {
    .size = 2,
    {
        -0x1.03cc16p-25f,
        0x1.fffffep-1f,
    },
};

/// 1, tuned for the reflection.
static constant float erfc_one = 0x1.fffffcp-1f;

static constant exceptional_cases erfc_exceptional_cases = {};
