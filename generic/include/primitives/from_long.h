//===- from_long.h - 64-bit integers through int --------------------------===//

#pragma once

INLINE floatn approx_float(longn x) {
  intn low = convert_intn(x), high = convert_intn(x >> 32);
  return convert_floatn(high == low >> 31 ? low : (high >> 31) ^ INT_MAX);
}
