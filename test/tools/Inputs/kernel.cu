#include <half-builtins/half-builtins.h>

extern "C" __attribute__((global)) void sine(hb_f16x2 *pair, hb_f16 *one) {
  *pair = __hb_sin_f16x2(*pair);
  *one = __hb_sin_f16(*one);
}
