// Generated on NVIDIA H200. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 rootn

#pragma once

#include "math/kernels/constants.h"

/// (atanh(x) - x) / x^3 in x^2 on [0, 0.02944], to about 2^-33.
static constant polynomial rootn_log_high = {
    .size = 3,
    {
        0x1.55557ap-2f,
        0x1.995e36p-3f,
        0x1.31ee88p-3f,
    },
};

/// The second floats of its leading terms.
static constant polynomial rootn_log_low = {
    .size = 1,
    {
        0x1.ab6e1ep-27f,
    },
};

/// 2^x on [-0.5, 0.5], to about 2^-14.
static constant polynomial rootn_exp = {
    .size = 4,
    {
        0x1.fff6bp-1f,
        0x1.62f51ap-1f,
        0x1.f0da5cp-3f,
        0x1.c34976p-5f,
    },
};

/// Sets how close to a tie counts as one.
static constant float rootn_gain = 0x1p+16f;
