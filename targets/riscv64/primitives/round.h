//===- round.h - Rounding to an integer on RISC-V -------------------------===//

#pragma once

#include "primitives/alternatives/round_by_addition.h"
