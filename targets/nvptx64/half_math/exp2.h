//===- exp2.h - 2^x to 8192 ULP on NVPTX ----------------------------------===//

#pragma once

#include "ptx.h"

PTX_FLOAT_UNARY(estimate_exp2, "ex2.approx.ftz.f32")
