//===- convert.h - Widening and narrowing on AArch64 ----------------------===//

#pragma once

#include "primitives/alternatives/cpu_convert.h"
