//===- round.h - Rounding to an integer, before SSE4.1 --------------------===//

#pragma once

#include "primitives/alternatives/round_by_addition.h"
