//===- routes.cl - A compute-bound kernel for each function ---------------===//

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// Two halves from 0.25 to 4.
#define PAIR(bits) as_half2(((bits) & 0x0fff0fffu) + 0x34003400u)

#define KERNEL(f, call)                                                        \
  kernel void bench_##f(global uint *sums, uint rounds) {                      \
    uint bits = get_global_id(0), sum = 0;                                     \
    for (uint n = 0; n < rounds; n += 4)                                       \
      _Pragma("unroll") for (int k = 0; k != 4; ++k, bits += 0x350031) {       \
        half2 x = PAIR(bits), y = PAIR(bits >> 3);                             \
        sum += as_uint(call);                                                  \
      }                                                                        \
    sums[get_global_id(0)] = sum;                                              \
  }

#define H_H(f) KERNEL(f, f(x))
#define H_HH(f) KERNEL(f, f(x, y))
#define H_HHH(f) KERNEL(f, f(x, y, x))
#define H_HI(f) KERNEL(f, f(x, (int2)(bits % 8)))
#define H_U(f)
#define I_H(f)
#define B_H(f)
#define B_HH(f)
#define H_HPH(f) KERNEL(f, f(x, &y) + y)
#define H_HPI(f)
#define H_HHPI(f)
#define F_F(f)
#define F_FF(f)
#define HB_BUILTIN(f, shape, ...) shape(f)
#include <half-builtins/builtins.def>
