// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit degrees

#pragma once

#include "math/kernels/constants.h"

/// 180 / pi.
static constant float degrees_scale = 0x1.ca5dc2p+5f;

static constant exceptional_cases degrees_exceptional_cases = {};
