// A kernel gets only the builtins that it calls, and they inline even at -O0.
//
// RUN: %{ir} -O0 %s | FileCheck %s --implicit-check-not=@_Z
// RUN: %{ir} %s | FileCheck %s --implicit-check-not=@_Z
//
// llvm-link does as well as clang.
//
// RUN: %{opencl} -c -emit-llvm %s -o %t.bc
// RUN: llvm-link --only-needed %t.bc %{library} | opt -O1 -S | FileCheck %s --implicit-check-not=@_Z

#include "apply.h"

// CHECK-LABEL: define {{.*}} @activation(
// CHECK: @llvm.fma.
APPLY(activation, half4, half4, fmax(erf(x), pow(y, z)))
