// Prints a digest of the conversions of all halves, and of floats around every
// tie. It does no arithmetic on half of its own.

#include <half-builtins/half-builtins.h>

#include <stdio.h>

int main(void) {
  union {
    unsigned bits;
    float wide;
    hb_f16 half;
  } in, out;
  unsigned long digest = 0;
  for (unsigned i = 0; i != 3 << 20; ++i) {
    out.bits = 0;
    in.bits = (i / 3 << 12) + (i % 3) - 1;
    out.half = __hb_f32_to_f16(in.wide);
    digest = (digest * 1000003) + (out.bits & 0xffff);
    in.bits = i;
    out.wide = __hb_f16_to_f32(in.half);
    digest = (digest * 1000003) + out.bits;
  }
  in.bits = 0x3c00;
  out.half = __hb_exp_f16(in.half);
  printf("%04x %lx\n", out.bits & 0xffff, digest);
}
