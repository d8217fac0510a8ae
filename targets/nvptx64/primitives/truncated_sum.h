//===- truncated_sum.h - Addition toward zero -----------------------------===//

#pragma once

#include "ptx.h"

PTX_FLOAT_BINARY(truncated_sum, "add.rz.ftz.f32")
