//===- fma.h - Float fma --------------------------------------------------===//

#pragma once

INLINE floatn fma(floatn a, floatn b, floatn c) { return llvm_fma(a, b, c); }
