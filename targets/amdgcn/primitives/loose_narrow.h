//===- loose_narrow.h - By v_fma_mixlo_f16, where there is one ------------===//

#pragma once

INLINE halfn narrow_loosely(floatn x) { return convert_halfn(x); }
