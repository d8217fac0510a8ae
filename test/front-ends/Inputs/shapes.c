//===- shapes.c - A sheet from the functions of shapes.ll -----------------===//

#include "sheet.h"

typedef unsigned short bits;

bits exp_7(bits, int lane);
bits fmod_40(bits, bits, int lane);
void sincos_1(bits, void *both);
void modf_1(bits, void *both);
void frexp_1(bits, void *both);

void column(Cell *sheet, unsigned i) {
  bits two[2];
  struct {
    bits fraction;
    int exponent;
  } parts;
  FILL(sheet, i, exp, exp_7(i, i % 7), 0)
  FILL(sheet, i, fmod, fmod_40(i, SECOND(i), i % 40), 0)
  sincos_1(i, two);
  FILL(sheet, i, sincos, two[0], two[1])
  modf_1(i, two);
  FILL(sheet, i, modf, two[0], two[1])
  frexp_1(i, &parts);
  FILL(sheet, i, frexp, parts.fraction, parts.exponent)
}
