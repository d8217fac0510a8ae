//===- convert.h - Widening and narrowing ---------------------------------===//

#pragma once

INLINE floatn widen(halfn x) { return convert_floatn(x); }
INLINE halfn narrow(floatn x) { return convert_halfn(x); }
