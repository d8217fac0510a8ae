//===- pass_through.h - Returning an infinite or NaN argument on RISC-V ---===//

#pragma once

#include "primitives/alternatives/quiet_pass_through.h"
