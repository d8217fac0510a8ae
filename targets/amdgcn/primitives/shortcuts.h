//===- shortcuts.h - Shortcuts on AMDGCN ----------------------------------===//

#pragma once

#include "primitives/alternatives/gpu_shortcuts.h"
