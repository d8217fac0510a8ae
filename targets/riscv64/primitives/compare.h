//===- compare.h - Comparing halves with Zvfh -----------------------------===//

#pragma once

#include "primitives/alternatives/native_compare.h"
