// Generated from MPFR. Do not edit. To regenerate, run:
//   half-builtins-fit radians

#pragma once

#include "math/kernels/constants.h"

/// pi / 180.
static constant float radians_scale = 0x1.1df46ap-6f;

static constant exceptional_cases radians_exceptional_cases = {};
