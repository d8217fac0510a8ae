//===- names.h - The builtins under SPIR-V's names ------------------------===//
//
// SPIR-V readers and SYCL compilers call a builtin by the name of its
// instruction, with the result's type if the operands do not imply it:
// __spirv_ocl_exp, __spirv_FConvert_Rhalf4_rtz. The files here define those
// names as calls of the OpenCL C ones. prepare-builtins keeps them calls, and
// adds each under the mangling of _Float16.
//
//===----------------------------------------------------------------------===//

#pragma once

#include "overloads/wrap.h"

/// RETURNING(f, half) is f_Rhalf, f_Rhalf2 and so on.
#define RETURNING(name, type) JOIN(name##_R, GENTYPE(type))
