// Fails unless the header's sin is the same for every half when the program
// rounds upward.

#include <half-builtins/half-builtins.h>

#include <fenv.h>
#include <string.h>

static hb_f16 halves[0x7c00], nearest[0x7c00], upward[0x7c00];

static void round_upward(void) {
#pragma STDC FENV_ACCESS ON
  fesetround(FE_UPWARD);
  for (int i = 0; i != 0x7c00; ++i)
    upward[i] = __hb_sin_f16(halves[i]);
  fesetround(FE_TONEAREST);
}

int main(void) {
  for (unsigned short i = 0; i != 0x7c00; ++i) {
    memcpy(&halves[i], &i, sizeof i);
    nearest[i] = __hb_sin_f16(halves[i]);
  }
  round_upward();
  return memcmp((void *)nearest, (void *)upward, sizeof nearest) != 0;
}
