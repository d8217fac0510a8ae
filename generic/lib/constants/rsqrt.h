// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit rsqrt

#pragma once

#include "math/kernels/constants.h"

static constant exceptional_cases rsqrt_exceptional_cases = {};
