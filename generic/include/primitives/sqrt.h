//===- sqrt.h - Square root -----------------------------------------------===//

#pragma once

INLINE floatn sqrt(floatn x) { return llvm_sqrt(x); }
