//===- cuda_fp16.cu - The half functions of the CUDA toolkit --------------===//

#include <cuda_fp16.h>

#include "loops.h"

#define PACKED(f) UNARY(f, half2, half2, h2##f(x))
PACKED(cos)
PACKED(exp)
PACKED(exp10)
PACKED(exp2)
PACKED(log)
PACKED(log10)
PACKED(log2)
PACKED(sin)
PACKED(tanh)

PACKED(ceil)
PACKED(floor)
PACKED(rint)
PACKED(rsqrt)
PACKED(sqrt)
PACKED(trunc)
UNARY(fabs, half2, half2, __habs2(x))
BINARY(fmax, half2, __hmax2(x, y))
BINARY(fmin, half2, __hmin2(x, y))
TERNARY(fma, __hfma2(x, y, z))
TERNARY(mad, __hfma2(x, y, z))

#define BY_LANES(Name, To, From, f)                                            \
  UNARY(convert_##Name##_##From, To##2, From##2, To##2 {f(x.x), f(x.y)})
UNARY(convert_float_half, float2, half2, __half22float2(x))
BY_LANES(int, int, half, __half2int_rz)
BY_LANES(int_sat, int, half, __half2int_rz)
BY_LANES(long_sat, long, half, __half2ll_rz)
BY_LANES(short_sat_rte, short, half, __half2short_rn)
UNARY(convert_half_float, half2, float2, __float22half2_rn(x))
BY_LANES(half_rtz, half, float, __float2half_rz)
BY_LANES(half_rtp, half, float, __float2half_ru)
BY_LANES(half, half, double, __double2half)
BY_LANES(half, half, uchar, __ushort2half_rn)
BY_LANES(half, half, short, __short2half_rn)
BY_LANES(half, half, int, __int2half_rn)
BY_LANES(half_rtz, half, int, __int2half_rz)
BY_LANES(half, half, long, __ll2half_rn)
