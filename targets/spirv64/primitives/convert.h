//===- convert.h - Widening and narrowing on SPIR-V -----------------------===//
//
// A half operation would become an OpenCL.std instruction, and so run the
// driver's code in place of ours.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "primitives/alternatives/fenced_convert.h"
