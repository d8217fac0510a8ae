//===- sheet.cl - A sheet from OpenCL C, for half or half4 ----------------===//

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#include "half-builtins/activations.h"
#include "sheet.h"

#ifdef VECTORS
#define TYPE(name) name##4
#define LANE(v) (v).z
#else
#define TYPE(name) name
#define LANE(v) (v)
#endif

#define CALL(f, ...) f(__VA_ARGS__)
#define OUT(variable) &variable
#define BITS(h) as_ushort(LANE(h))
#define INT(n) LANE(n)
#define TRUTH(b) (LANE(b) & 1)
#define HB_EXTENSION(f, ...) FILL(sheet, i, f, BITS(hb_##f(x)), 0)

kernel void fill(global Cell *sheet) {
  const uint i = get_global_id(0);
  TYPE(half) x = 1, y = as_half(SECOND(i)), z = as_half(THIRD(i)), h;
  TYPE(int) n = EXPONENT(i), e;
  TYPE(ushort) u = i;
  LANE(x) = as_half((ushort)i);
#include "column.h"
}
