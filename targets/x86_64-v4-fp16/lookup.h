//===- lookup.h - Tables by gathers ---------------------------------------===//
//
// Every processor of this target gathers faster than it loads lane by lane.
//
//===----------------------------------------------------------------------===//

#pragma once

#include_next <lookup.h>

#if WIDTH == 16
INLINE halfn gather(constant ushort *results, ushortn index) {
  return as_halfn(convert_shortn(__builtin_ia32_gathersiv16si(
      (intn)0, (const void *)(ulong)results, convert_intn(index), 0xffff, 2)));
}
#define look_up gather
#endif
