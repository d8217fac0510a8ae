//===- loose_narrow.h - Narrowing that may merge with an fma --------------===//

#pragma once

INLINE halfn narrow_loosely(floatn x) { return narrow(x); }
