//===- native_from_long.h - 64-bit integers -------------------------------===//

#pragma once

INLINE floatn approx_float(longn x) { return convert_floatn(x); }
