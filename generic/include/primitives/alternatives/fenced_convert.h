//===- fenced_convert.h - Conversions that stay where they are ------------===//
//
// LLVM turns a float operation between a widening and a narrowing into the half
// operation. The fences prevent that, and emit no instruction.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE floatn widen(halfn x) {
  return llvm_arithmetic_fence(convert_floatn(x));
}
INLINE halfn narrow(floatn x) {
  return convert_halfn(llvm_arithmetic_fence(x));
}
