//===- compare.h - Comparing halves with FEAT_FP16 ------------------------===//

#pragma once

#include "primitives/alternatives/native_compare.h"
