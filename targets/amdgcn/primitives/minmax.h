//===- minmax.h - The larger half on AMDGCN -------------------------------===//

#pragma once

#include "back_end.h"

#if BACK_END_HAS_MAXIMUMNUM

INLINE halfn larger(halfn a, halfn b) { return llvm_maximumnum(a, b); }
INLINE halfn smaller(halfn a, halfn b) { return llvm_minimumnum(a, b); }

#else

/// llvm.maxnum may give either zero. The greater of the bits is zero just where
/// the result must be +0, and a product with 0 or 1 then clears it. The empty
/// statement keeps that from becoming a select, which takes one lane at a time.
INLINE halfn larger(halfn a, halfn b) {
  int ones = 0x10001;
  __asm__("" : "+r"(ones));
  ushortn one = as_ushortn(from_words((words)ones));
  ushortn greater = as_ushortn(integer_max(as_shortn(a), as_shortn(b)));
  return as_halfn(as_ushortn(llvm_maxnum(a, b)) * integer_min(greater, one));
}

/// The lesser of the bits has the sign as its lowest bit just where either is
/// -0.
INLINE halfn smaller(halfn a, halfn b) {
  shortn lesser = integer_min(as_shortn(a), as_shortn(b));
  words lowest = as_words(lesser) & as_words(as_shortn(-as_ushortn(lesser)));
  return from_words(as_words(llvm_minnum(a, b)) | (lowest & SIGN_WORDS));
}

#endif
