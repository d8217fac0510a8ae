//===- operands.c - The operators, and scalars in the place of arrays -----===//
//
// Every half meets every STEP-th half, on either side. The argument is STEP,
// and 1 tries all pairs.
//
//===----------------------------------------------------------------------===//

#include <half-builtins/half-builtins.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The last few go through the code for the end of an array.
enum { COUNT = 65536 + 7 };

typedef union {
  hb_f16 halves[COUNT];
  unsigned short bits[COUNT];
  unsigned char truths[COUNT];
} Array;

static Array all, same, got, wanted;
static float wide[COUNT], exact[COUNT];

/// Compares `got` with `wanted`. Which NaN a function gives is not promised.
static void check(const char *name, int of_halves) {
  if (memcmp(&got, &wanted, sizeof got) == 0)
    return;
  int differs = !of_halves;
  for (int i = 0; i != COUNT; ++i)
    differs |= (got.bits[i] != wanted.bits[i]) &
               (((got.bits[i] & 0x7fff) <= 0x7c00) |
                ((wanted.bits[i] & 0x7fff) <= 0x7c00));
  if (differs) {
    printf("%s is wrong with %04x\n", name, same.bits[0]);
    exit(1);
  }
}

#define SCALARS(f, kind)                                                       \
  __hb_##f##_f16_array(wanted.kind, all.halves, same.halves, COUNT);           \
  __hb_##f##_f16_array_scalar(got.kind, all.halves, same.halves[0], COUNT);    \
  check(#f "_array_scalar", sizeof *got.kind == 2);                            \
  __hb_##f##_f16_array(wanted.kind, same.halves, all.halves, COUNT);           \
  __hb_##f##_f16_scalar_array(got.kind, same.halves[0], all.halves, COUNT);    \
  check(#f "_scalar_array", sizeof *got.kind == 2);

// Float has so many more bits that to round twice is harmless.
#define OPERATOR(f, op)                                                        \
  SCALARS(f, halves)                                                           \
  for (int i = 0; i != COUNT; ++i)                                             \
    exact[i] = scalar op wide[i];                                              \
  __hb_f32_to_f16_array(got.halves, exact, COUNT);                             \
  check(#f "_array", 1);                                                       \
  wanted = got;

int main(int argc, char **argv) {
  const int step = argc == 2 ? atoi(argv[1]) : 0;
  if (step < 1)
    return 2;
  for (int i = 0; i != COUNT; ++i)
    all.bits[i] = (unsigned short)(i * 40503U);
  __hb_f16_to_f32_array(wide, all.halves, COUNT);
  for (int bits = 0; bits <= 0xffff; bits += step) {
    for (int i = 0; i != COUNT; ++i)
      same.bits[i] = bits;
    const float scalar = __hb_f16_to_f32(same.halves[0]);
    OPERATOR(add, +)
    OPERATOR(subtract, -)
    OPERATOR(multiply, *)
    OPERATOR(divide, /)
    SCALARS(isequal, truths)
    SCALARS(isnotequal, truths)
    SCALARS(isless, truths)
    SCALARS(islessequal, truths)
    SCALARS(isgreater, truths)
    SCALARS(isgreaterequal, truths)
  }
}
