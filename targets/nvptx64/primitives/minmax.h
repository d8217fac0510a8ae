//===- minmax.h - The larger half on NVPTX --------------------------------===//

#pragma once

#include "ptx.h"

PTX_PAIR_BINARY(larger, "max.f16x2")
PTX_PAIR_BINARY(smaller, "min.f16x2")
