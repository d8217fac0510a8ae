// as_* only moves bits, both as clang's macro and as the library's function.
//
// RUN: %{ir} %s | FileCheck %s
// RUN: %{ir} %s -DFUNCTIONS | FileCheck %s

#include "apply.h"

#ifdef FUNCTIONS
#undef as_char2
#undef as_half2
#undef as_int
#undef as_half8
__attribute__((overloadable)) char2 as_char2(half);
__attribute__((overloadable)) half2 as_half2(float);
__attribute__((overloadable)) int as_int(half2);
__attribute__((overloadable)) half8 as_half8(long2);
#endif

#define MOVE(name, Result, Argument) APPLY(name, Result, Argument, as_##Result(x))

// With typed pointers, it is the addresses that are cast.
// CHECK-LABEL: define {{.*}} @split(
// CHECK-NOT: {{= (call|tail|fp|.itofp|and|or|select|shl|lshr)}}
// CHECK: store
// CHECK-NEXT: ret void
MOVE(split, char2, half)

// CHECK-LABEL: define {{.*}} @from_float(
// CHECK-NOT: {{= (call|tail|fp|.itofp|and|or|select|shl|lshr)}}
// CHECK: store
// CHECK-NEXT: ret void
MOVE(from_float, half2, float)

// CHECK-LABEL: define {{.*}} @to_int(
// CHECK-NOT: {{= (call|tail|fp|.itofp|and|or|select|shl|lshr)}}
// CHECK: store
// CHECK-NEXT: ret void
MOVE(to_int, int, half2)

// CHECK-LABEL: define {{.*}} @from_longs(
// CHECK-NOT: {{= (call|tail|fp|.itofp|and|or|select|shl|lshr)}}
// CHECK: store
// CHECK-NEXT: ret void
MOVE(from_longs, half8, long2)
