//===- round.h - Rounding to an integer -----------------------------------===//

#pragma once

INLINE floatn rint(floatn x) { return llvm_rint(x); }
INLINE floatn trunc(floatn x) { return llvm_trunc(x); }
INLINE floatn floor(floatn x) { return llvm_floor(x); }
INLINE floatn ceil(floatn x) { return llvm_ceil(x); }
