//===- minmax.h - By fmax and fmin ----------------------------------------===//
//
// These order the zeros, but return a NaN if either operand is one. fmaxnm
// would ignore only a quiet NaN.
//
//===----------------------------------------------------------------------===//

#pragma once

INLINE halfn number_or(halfn x, halfn other) { return x == x ? x : other; }

INLINE halfn larger(halfn a, halfn b) {
  return llvm_maximum(number_or(a, b), number_or(b, a));
}

INLINE halfn smaller(halfn a, halfn b) {
  return llvm_minimum(number_or(a, b), number_or(b, a));
}
