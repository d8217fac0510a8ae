//===- round_half.h - Rounding a half on AMDGCN ---------------------------===//

#pragma once

#include "primitives/alternatives/native_round_half.h"
