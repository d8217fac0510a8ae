//===- divide.h - Division on NVPTX ---------------------------------------===//
//
// The back end approximates LLVM's own under relaxed math.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "ptx.h"

PTX_FLOAT_BINARY(divide, "div.rn.ftz.f32")
