//===- half-builtins.cu - Our library, called from CUDA -------------------===//
//
// clang compiles this without the CUDA toolkit's headers.
//
//===----------------------------------------------------------------------===//

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __launch_bounds__(threads) __attribute__((launch_bounds(threads)))

#include <__clang_cuda_builtin_vars.h>
#include <half-builtins/half-builtins.h>

// OpenCL C's half is mangled as __fp16 is, and the header's is _Float16.
#define PAIR(name, type, cl_type)                                              \
  typedef type name __attribute__((ext_vector_type(2)));                       \
  typedef cl_type cl_##name __attribute__((ext_vector_type(2)));
PAIR(uchar2, unsigned char, unsigned char)
PAIR(short2, short, short)
PAIR(ushort2, unsigned short, unsigned short)
PAIR(int2, int, int)
PAIR(long2, long, long)
PAIR(half2, _Float16, __fp16)
PAIR(float2, float, float)
PAIR(double2, double, double)

#include "loops.h"

#define CALL(f, ...) __hb_##f##_f16x2(__VA_ARGS__)
#define H_H(f) UNARY(f, half2, half2, CALL(f, x))
#define H_U(f) UNARY(f, half2, ushort2, CALL(f, x))
#define I_H(f) UNARY(f, int2, half2, CALL(f, x))
#define H_HH(f) BINARY(f, half2, CALL(f, x, y))
#define H_HI(f) BINARY(f, int2, CALL(f, x, y))
#define H_HHH(f) TERNARY(f, CALL(f, x, y, z))
#define H_HPH(f) TWO_RESULTS(f, half2, None, CALL(f, x, &e))
#define H_HPI(f) TWO_RESULTS(f, int2, None, CALL(f, x, &e))
#define H_HHPI(f) TWO_RESULTS(f, int2, half2, CALL(f, x, y, &e))
#define HB_ACTIVATION(f) H_H(f)
#define BASELINE UNARY(baseline, half2, half2, x)

// The rest have no C names, but C++ mangles them as OpenCL C does.
#define F_F(f)                                                                 \
  __device__ float2 f(float2);                                                 \
  UNARY(f, float2, float2, f(x))
#define F_FF(f)                                                                \
  __device__ float2 f(float2, float2);                                         \
  KERNELS(f, float2, None, float2, float2, None, f(x, y))
#define HB_CONVERSION(To, Suffix, From, Low, High)                             \
  __device__ cl_##To##2 convert_##To##2##Suffix(cl_##From##2);                 \
  UNARY(convert_##To##Suffix##_##From, To##2, From##2,                         \
        __builtin_bit_cast(To##2, convert_##To##2##Suffix(                     \
                                      __builtin_bit_cast(cl_##From##2, x))))

#include "../all.h"
