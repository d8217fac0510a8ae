//===- cpu_convert.h - Conversions for a CPU without half arithmetic ------===//
//
// LLVM turns float operations on widened halves into half operations, which
// LLVM 15 then emulates one lane at a time.
//
//===----------------------------------------------------------------------===//

#pragma once

#if WIDTH == 1

/// A fence would stop the loop vectorizer. Clearing a bit that is already clear
/// hides the half just as well.
INLINE floatn widen(halfn x) {
  return as_floatn(as_intn(convert_floatn(x)) & ~1);
}
INLINE halfn narrow(floatn x) { return convert_halfn(x); }

#else
#include "primitives/alternatives/fenced_convert.h"
#endif
