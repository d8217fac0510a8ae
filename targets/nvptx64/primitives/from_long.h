//===- from_long.h - 64-bit integers on NVPTX -----------------------------===//

#pragma once

#include "primitives/alternatives/native_from_long.h"
