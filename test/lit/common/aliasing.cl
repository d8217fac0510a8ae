// Loads and stores of halves see what was written as another type.
//
// RUN: %{ir} %s | FileCheck %s

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// CHECK-LABEL: @writes(
// CHECK: load i16
short writes(global short *bits, global half *halves) {
  *bits = 7;
  vstore3((half3)1, 0, halves);
  return *bits;
}
