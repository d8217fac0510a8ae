// Generated on NVIDIA H100 80GB HBM3. Do not edit. To regenerate, run:
//   half-builtins-fit --target nvptx64-sm_90 rsqrt

#pragma once

#include "math/kernels/constants.h"

static constant exceptional_cases rsqrt_exceptional_cases = {};
