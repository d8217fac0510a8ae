//===- header.cu - Our library, through cuda.h ----------------------------===//

#include <half-builtins/cuda.h>

#include "loops.h"

#define H_H(f) UNARY(f, half2, half2, hb::f(x))
#define H_U(f) UNARY(f, half2, ushort2, hb::f(x))
#define I_H(f) UNARY(f, int2, half2, hb::f(x))
#define H_HH(f) BINARY(f, half2, hb::f(x, y))
#define H_HI(f) BINARY(f, int2, hb::f(x, y))
#define H_HHH(f) TERNARY(f, hb::f(x, y, z))
#define H_HPH(f) TWO_RESULTS(f, half2, None, hb::f(x, &e))
#define H_HPI(f) TWO_RESULTS(f, int2, None, hb::f(x, &e))
#define H_HHPI(f) TWO_RESULTS(f, int2, half2, hb::f(x, y, &e))
#define HB_CONVERSION(To, Suffix, From, Low, High)                             \
  UNARY(convert_##To##Suffix##_##From, To##2, From##2,                         \
        hb::convert_##To##2##Suffix(x))
#define HB_ACTIVATION(f) H_H(f)
#define BASELINE
#define WITHOUT_FAST

#include "../all.h"
