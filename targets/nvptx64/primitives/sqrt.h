//===- sqrt.h - Square root on NVPTX --------------------------------------===//
//
// The back end approximates LLVM's own under relaxed math.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "ptx.h"

PTX_FLOAT_UNARY(sqrt, "sqrt.rn.ftz.f32")
