// The C library: one value by its name in C23, and then an array.

#define HB_C23_NAMES
#include <half-builtins/half-builtins.h>

#include <stdio.h>

int main(void) {
  printf("e is %g on %s\n", __hb_f16_to_f32(expf16(1)), __hb_target());

  hb_f16 x[] = {-4, 0, 1};
  __hb_exp_f16_array(x, x, 3);
  __hb_log1p_f16_array(x, x, 3);
  for (int i = 0; i != 3; ++i)
    printf("%.5g\n", __hb_f16_to_f32(x[i]));
}
