//===- estimate.h - Estimates on NVPTX ------------------------------------===//

#pragma once

#include "ptx.h"

PTX_FLOAT_BINARY(estimate_divide, "div.full.ftz.f32")
PTX_FLOAT_UNARY(estimate_recip, "rcp.approx.ftz.f32")
PTX_FLOAT_UNARY(estimate_sqrt, "sqrt.approx.ftz.f32")
PTX_FLOAT_UNARY(estimate_rsqrt, "rsqrt.approx.ftz.f32")
