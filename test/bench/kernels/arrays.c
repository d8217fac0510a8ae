//===- arrays.c - The C library's array forms -----------------------------===//

#include <half-builtins/half-builtins.h>

#define KERNEL(f, ...)                                                         \
  void bench_##f(void *out, void *extra, const void *x, const void *y,         \
                 const void *z, size_t count) {                                \
    __hb_##f##_f16_array(out, __VA_ARGS__, count);                             \
  }

#define H_H(f) KERNEL(f, x)
#define H_U(f) KERNEL(f, x)
#define I_H(f) KERNEL(f, x)
#define H_HH(f) KERNEL(f, x, y)
#define H_HI(f) KERNEL(f, x, y)
#define H_HHH(f) KERNEL(f, x, y, z)
#define H_HPH(f) KERNEL(f, x, extra)
#define H_HPI(f) KERNEL(f, x, extra)
#define H_HHPI(f) KERNEL(f, x, y, extra)
#define HB_CONVERSION(To, Suffix, From, Low, High)
#define HB_ACTIVATION(f) H_H(f)
#define BASELINE
#define WITHOUT_FAST

#include "all.h"
