//===- fused.h - Half fma with AVX-512 FP16 -------------------------------===//

#pragma once

#include "primitives/alternatives/native_fused.h"
