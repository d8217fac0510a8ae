//===- compare.h - Comparing halves on NVPTX ------------------------------===//

#pragma once

#include "ptx.h"

/// The assembler folds this into the next instruction, unlike a mask.
PTX_PAIR_UNARY(absolute, "abs.f16x2")

PTX_PAIR_BINARY(set_equal, "set.eq.u32.f16x2")
PTX_PAIR_BINARY(set_less, "set.lt.u32.f16x2")
PTX_PAIR_BINARY(set_less_equal, "set.le.u32.f16x2")
PTX_PAIR_BINARY(set_unordered, "set.nan.u32.f16x2")

INLINE shortn equal(halfn a, halfn b) { return as_shortn(set_equal(a, b)); }
INLINE shortn less(halfn a, halfn b) { return as_shortn(set_less(a, b)); }
INLINE shortn less_equal(halfn a, halfn b) {
  return as_shortn(set_less_equal(a, b));
}
INLINE shortn matches(halfn x, half value) { return equal(x, value); }
INLINE shortn unordered(halfn a, halfn b) {
  return as_shortn(set_unordered(a, b));
}

INLINE halfn choose(shortn mask, halfn a, halfn b) {
  return choose_bits(as_halfn(mask), a, b);
}
