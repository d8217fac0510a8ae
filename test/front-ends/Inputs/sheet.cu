//===- sheet.cu - Sheets from cuda.h, for __half and __half2 --------------===//

#include <half-builtins/cuda.h>

#include "sheet.h"

__device__ unsigned bits(__half h, bool) { return __half_as_ushort(h); }
__device__ unsigned bits(__half2 h, bool high) {
  return __half_as_ushort(high ? h.y : h.x);
}
__device__ int lane(int n, bool) { return n; }
__device__ int lane(int2 n, bool high) { return high ? n.y : n.x; }
__device__ int lane(short2 truth, bool high) {
  return -(high ? truth.y : truth.x);
}

#define CALL(f, ...) hb::f(__VA_ARGS__)
#define OUT(variable) &variable
#define BITS(h) bits(h, high)
#define INT(n) lane(n, high)
#define TRUTH(b) lane(b, high)

template <typename H, typename I, typename U>
__device__ void column(Cell *sheet, unsigned i, bool high, H x, H y, H z, I n,
                       U u) {
  H h;
  I e;
#include "column.h"
}

/// The three sheets are for __half, and for each lane of __half2.
extern "C" __global__ void fill(Cell *sheets) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned short u = i;
  const __half x = __ushort_as_half(u), y = __ushort_as_half(SECOND(i)),
               z = __ushort_as_half(THIRD(i));
  const int n = EXPONENT(i);
  column(sheets, i, false, x, y, z, n, u);
#pragma unroll 1
  for (int high = 0; high != 2; ++high)
    column(sheets + (1 + high) * ROWS * COLUMNS, i, high,
           high ? __half2(z, x) : __half2(x, z), __half2(y, y), __half2(z, z),
           make_int2(n, n), make_ushort2(u, u));
}
