//===- convert.h - Widening and narrowing with F16C -----------------------===//
//
// x86 has no half arithmetic, and LLVM 15 emulates it one lane at a time. The
// scalar forms go without the fences, which would stop the loop vectorizer.
//
//===----------------------------------------------------------------------===//

#pragma once

#if WIDTH == 1
#include_next <primitives/convert.h>
#else
#include "primitives/alternatives/fenced_convert.h"
#endif
