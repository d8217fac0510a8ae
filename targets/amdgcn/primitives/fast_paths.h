//===- fast_paths.h - Fast paths on AMDGCN --------------------------------===//

#pragma once

#include "primitives/alternatives/gpu_fast_paths.h"
