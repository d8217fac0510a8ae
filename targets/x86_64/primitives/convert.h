//===- convert.h - Widening and narrowing with SSE2 -----------------------===//
//
// LLVM 22 would cancel a widening against a narrowing, and so let a signalling
// NaN through.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "primitives/alternatives/cpu_convert.h"
