//===- sqrt.h - Square root on AMDGCN -------------------------------------===//

#pragma once

#if __clang_major__ < 18
// These releases lower llvm.sqrt to v_sqrt_f32 alone, which may be an ULP off.
#include "primitives/alternatives/refined_sqrt.h"
#else
#include_next <primitives/sqrt.h>
#endif
