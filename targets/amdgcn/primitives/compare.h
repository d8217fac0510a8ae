//===- compare.h - Comparing halves on AMDGCN -----------------------------===//

#pragma once

#include "primitives/alternatives/native_compare.h"
