//===- sqrt.h - Square root on AMDGCN -------------------------------------===//

#pragma once

#include "back_end.h"

#if !BACK_END_REFINES_ESTIMATES
// These releases lower llvm.sqrt to v_sqrt_f32 alone, which may be an ULP off.
#include "primitives/alternatives/refined_sqrt.h"
#else
#include_next <primitives/sqrt.h>
#endif
