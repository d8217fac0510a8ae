//===- round_half.h - Rounding a half with AVX-512 FP16 -------------------===//

#pragma once

#include "primitives/alternatives/native_round_half.h"
