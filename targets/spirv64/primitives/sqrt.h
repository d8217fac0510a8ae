//===- sqrt.h - Square root on SPIR-V -------------------------------------===//
//
// OpenCL allows the device's own an error of 3 ULP.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "primitives/alternatives/refined_sqrt.h"
