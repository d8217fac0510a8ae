// An out-of-range fptosi is poison, so _sat must not leave the limits to it.
// With constant arguments, the optimizer shows what a conversion gives.
//
// PTX's conversions saturate but do not fold; nvptx64/packed.cl checks those.
// UNSUPPORTED: nvptx64
//
// Fences do not fold either, so they become plain copies first.
// RUN: %{ir} %s | sed -E 's/= .*@llvm.arithmetic.fence[^(]*\((.*)\).*/= freeze \1/' | opt -O1 -S | FileCheck %s

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define SATURATE(name, convert)                            \
  void name(global long4 *out) {                           \
    half4 edges = {-INFINITY, -300, NAN, INFINITY};        \
    *out = __builtin_convertvector(convert(edges), long4); \
  }

// CHECK-LABEL: define {{.*}} @to_char(
// CHECK: <i64 -128, i64 -128, i64 0, i64 127>
SATURATE(to_char, convert_char4_sat)

// CHECK-LABEL: define {{.*}} @to_ushort(
// CHECK: <i64 0, i64 0, i64 0, i64 65535>
SATURATE(to_ushort, convert_ushort4_sat_rtp)

// CHECK-LABEL: define {{.*}} @to_int(
// CHECK: <i64 -2147483648, i64 -300, i64 0, i64 2147483647>
SATURATE(to_int, convert_int4_sat_rte)

// CHECK-LABEL: define {{.*}} @to_ulong(
// CHECK: <i64 0, i64 0, i64 0, i64 -1>
SATURATE(to_ulong, convert_ulong4_sat)
