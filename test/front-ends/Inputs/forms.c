//===- forms.c - Sheets from the C library --------------------------------===//
//
// They come from the scalar forms, the array forms, and the names of C23. This
// is both C and C++. With an argument, it runs in another floating-point mode.
//
//===----------------------------------------------------------------------===//

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#define HB_C23_NAMES
#include <half-builtins/half-builtins.h>

#include "sheet.h"

#include <fenv.h>
#include <stdio.h>
#include <string.h>

static Cell sheet[ROWS * COLUMNS];

static void hand_in(void) {
  fwrite(sheet, sizeof sheet, 1, stdout);
  memset(sheet, BLANK, sizeof sheet);
}

static unsigned BITS(hb_f16 h) {
  unsigned short bits;
  memcpy(&bits, &h, sizeof bits);
  return bits;
}

static hb_f16 half(unsigned short bits) {
  hb_f16 h;
  memcpy(&h, &bits, sizeof h);
  return h;
}

#define INT(n) (n)
#define TRUTH(b) (b)

static void scalars(unsigned i) {
  hb_f16 x = half(i), y = half(SECOND(i)), z = half(THIRD(i)), h;
  int n = EXPONENT(i), e;
  unsigned short u = i;
#define CALL(f, ...) __hb_##f##_f16(__VA_ARGS__)
#define OUT(variable) &variable
#include "column.h"
#undef PUT
#undef OUT
}

static void arrays(void) {
  static hb_f16 xs[COLUMNS], ys[COLUMNS], zs[COLUMNS], hs[COLUMNS];
  static int ns[COLUMNS], es[COLUMNS];
  static unsigned short us[COLUMNS];
  static hb_f16 of_BITS[COLUMNS];
  static int of_INT[COLUMNS];
  static unsigned char of_TRUTH[COLUMNS];
  for (unsigned i = 0; i != COLUMNS; ++i) {
    xs[i] = half(i), ys[i] = half(SECOND(i)), zs[i] = half(THIRD(i));
    ns[i] = EXPONENT(i), us[i] = i;
  }
  // Pieces of every length from 0 on go from the end to the start, so that one
  // which writes too much spoils finished results.
#define x (xs + at)
#define y (ys + at)
#define z (zs + at)
#define n (ns + at)
#define u (us + at)
#define h hs[at]
#define e es[at]
#define OUT(variable) &variable
#define PUT(f, Kind, Second, ...)                                              \
  for (size_t at = COLUMNS, count = 0; at != 0; ++count) {                     \
    count = count < at ? count : at;                                           \
    at -= count;                                                               \
    __hb_##f##_f16_array(of_##Kind + at, __VA_ARGS__, count);                  \
  }                                                                            \
  for (size_t at = 0; at != COLUMNS; ++at)                                     \
  FILL(sheet, at, f, Kind(of_##Kind[at]), Second)
#define HB_BUILTIN(Name, Shape, ...) Shape(Name)
#include <half-builtins/builtins.def>
#undef x
#undef y
#undef n
#undef e
}

static void c23(unsigned i) {
  hb_f16 x = half(i), y = half(SECOND(i));
  int n = EXPONENT(i), e;
  FILL(sheet, i, sin, BITS(sinf16(x)), 0)
  FILL(sheet, i, sqrt, BITS(sqrtf16(x)), 0)
  FILL(sheet, i, rint, BITS(roundevenf16(x)), 0)
  FILL(sheet, i, fabs, BITS(fabsf16(x)), 0)
  FILL(sheet, i, copysign, BITS(copysignf16(x, y)), 0)
  FILL(sheet, i, pow, BITS(powf16(x, y)), 0)
  FILL(sheet, i, pown, BITS(pownf16(x, n)), 0)
  FILL(sheet, i, ldexp, BITS(scalblnf16(x, n)), 0)
  FILL(sheet, i, fma, BITS(fmaf16(x, y, half(THIRD(i)))), 0)
  FILL(sheet, i, frexp, BITS(frexpf16(x, &e)), e)
}

/// Whether each half survives, and each tie beside it rounds as it should.
static int conversions_are_right(void) {
  enum { FINITE = 0x7c00 };
  static hb_f16 halves[FINITE], from_float[FINITE], from_double[FINITE];
  static float floats[FINITE], ties[FINITE];
  static double above[FINITE];
  for (unsigned i = 0; i != FINITE; ++i) {
    const int binade = i < 0x400 ? 1 : i >> 10;
    const double unit = ldexp(1, binade - 25), units = i - (binade - 1) * 0x400;
    halves[i] = half(i);
    ties[i] = (units + 0.5) * unit;
    // Through float, this would be the tie.
    above[i] = (units + 0.5 + 0x1p-30) * unit;
    if (__hb_f16_to_f32(halves[i]) != units * unit)
      return 0;
  }
  __hb_f16_to_f32_array(floats, halves, FINITE);
  __hb_f32_to_f16_array(from_float, ties, FINITE);
  __hb_f64_to_f16_array(from_double, above, FINITE);
  for (unsigned i = 0; i != FINITE; ++i)
    if (floats[i] != __hb_f16_to_f32(halves[i]) ||
        BITS(from_float[i]) != i + i % 2 || BITS(from_double[i]) != i + 1 ||
        BITS(__hb_f32_to_f16(ties[i])) != i + i % 2 ||
        BITS(__hb_f64_to_f16(above[i])) != i + 1)
      return 0;
  return 1;
}

/// Whether results that are wider or narrower can replace their arguments.
static int works_in_place(void) {
  enum { COUNT = 71 };
  double room[COUNT];
  hb_f16 halves[COUNT];
  float floats[COUNT];
  int exponents[COUNT];
  for (unsigned i = 0; i != COUNT; ++i) {
    halves[i] = half(0x400 + (i * 401));
    floats[i] = __hb_f16_to_f32(halves[i]);
    exponents[i] = __hb_ilogb_f16(halves[i]);
  }
  void *both = memcpy(room, halves, sizeof halves);
  __hb_f16_to_f32_array((float *)both, (hb_f16 *)both, COUNT);
  int differs = memcmp(both, floats, sizeof floats);
  __hb_f32_to_f16_array((hb_f16 *)both, (float *)both, COUNT);
  differs |= memcmp(both, halves, sizeof halves);
  __hb_ilogb_f16_array((int *)both, (hb_f16 *)both, COUNT);
  return !differs && !memcmp(both, exponents, sizeof exponents);
}

int main(int argc, char **argv) {
  const int mode = argc == 1         ? FE_TONEAREST
                   : *argv[1] == 'u' ? FE_UPWARD
                   : *argv[1] == 'd' ? FE_DOWNWARD
                                     : FE_TOWARDZERO;
  fesetround(mode);
  if (argc > 1)
    feenableexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO);
  fprintf(stderr, "%s\n", __hb_target());
  memset(sheet, BLANK, sizeof sheet);
  for (unsigned i = 0; i != COLUMNS; ++i)
    scalars(i);
  hand_in();
  arrays();
  hand_in();
  for (unsigned i = 0; i != COLUMNS; ++i)
    c23(i);
  hand_in();
  fedisableexcept(FE_ALL_EXCEPT);
  // The mode is as it was, in the unit that computes.
  volatile float one = 1, tiny = 0x1p-30F;
  if ((one + tiny > one) != (mode == FE_UPWARD) ||
      (-one - tiny < -one) != (mode == FE_DOWNWARD) ||
      (one - tiny < one) != (mode == FE_DOWNWARD || mode == FE_TOWARDZERO))
    return 1;
  return !(conversions_are_right() && works_in_place() &&
           BITS(pownf16(half(0xc000), (1LL << 40) + 1)) == 0xfc00 &&
           ilogbf16(half(0x7e00)) == FP_ILOGBNAN);
}
