//===- fused.h - Half fma with FEAT_FP16 ----------------------------------===//

#pragma once

#include "primitives/alternatives/native_fused.h"
