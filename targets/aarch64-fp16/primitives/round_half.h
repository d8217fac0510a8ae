//===- round_half.h - Rounding a half with FEAT_FP16 ----------------------===//

#pragma once

#include "primitives/alternatives/native_round_half.h"
