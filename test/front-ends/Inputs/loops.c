//===- loops.c - A sheet from loops that a compiler may vectorize ---------===//
//
// It has the functions that have an entry point on bits. With an argument, it
// rounds upward and traps.
//
//===----------------------------------------------------------------------===//

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <half-builtins/half-builtins.h>

#include "sheet.h"

#include <fenv.h>
#include <stdio.h>
#include <string.h>

static Cell sheet[ROWS * COLUMNS];
static union {
  hb_f16 halves[COLUMNS];
  unsigned short bits[COLUMNS];
} x, y, z, out;
static int n[COLUMNS];

#define LOOP(f, ...)                                                           \
  for (int i = 0; i != COLUMNS; ++i)                                           \
    out.halves[i] = __hb_##f##_f16(__VA_ARGS__);                               \
  hand_in(ROW_##f);
#define HB_BITS_H_H(f) LOOP(f, x.halves[i])
#define HB_BITS_H_HH(f) LOOP(f, x.halves[i], y.halves[i])
#define HB_BITS_H_HHH(f) LOOP(f, x.halves[i], y.halves[i], z.halves[i])
#define HB_BITS_H_HI(f) LOOP(f, x.halves[i], n[i])

__attribute__((noinline)) static void hand_in(unsigned row) {
  for (unsigned i = 0; i != COLUMNS; ++i) {
    sheet[(row * COLUMNS) + i].Value = out.bits[i];
    sheet[(row * COLUMNS) + i].Stored = 0;
  }
}

static void loops(void) {
#include <half-builtins/bits.def>
}

int main(int argc, char **argv) {
  (void)argv;
  for (unsigned i = 0; i != COLUMNS; ++i)
    x.bits[i] = i, y.bits[i] = SECOND(i), z.bits[i] = THIRD(i),
    n[i] = EXPONENT(i);
  if (argc > 1) {
    fesetround(FE_UPWARD);
    feenableexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO);
  }
  memset(sheet, BLANK, sizeof sheet);
  // Through a pointer, GCC cannot tell that it runs once, and is not worth
  // vectorizing.
  void (*volatile run)(void) = loops;
  run();
  fwrite(sheet, sizeof sheet, 1, stdout);
}
