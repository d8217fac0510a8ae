//===- short_divide.h - Dividing short floats -----------------------------===//

#pragma once

#include "primitives/alternatives/refined_short_divide.h"
