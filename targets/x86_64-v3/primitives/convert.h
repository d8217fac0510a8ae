//===- convert.h - Widening and narrowing with F16C -----------------------===//

#pragma once

#include "primitives/alternatives/cpu_convert.h"
