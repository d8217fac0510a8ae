// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 gelu

#pragma once

#include "math/kernels/constants.h"

/// The least multiple of 1/4 whose negative's result rounds to 0.
static constant half gelu_limit = 5.75;

/// log2(erfc(x / sqrt 2)) / x on [0, 5.75], to about 2^-19.
static constant polynomial gelu_poly = {
    .size = 8,
    {
        -0x1.26af16p+0f,
        -0x1.d62b3ap-2f,
        -0x1.b01c8p-5f,
        0x1.ea5a78p-8f,
        -0x1.ea4822p-12f,
        -0x1.baaae4p-15f,
        0x1.abfc28p-17f,
        -0x1.938ab2p-21f,
    },
};

/// Tuning for ex2.
static constant polynomial gelu_kernel = {
    .size = 1,
    {
        -0x1.fffffcp-1f,
    },
};

/// Inputs so near a tie that the approximation lands on its other side.
static constant exceptional_cases gelu_exceptional_cases = {
    .size = 1,
    .either_sign = false,
    {
        {/* 5.9605e-08 */ 0x0001, 0x0001},
    },
};
