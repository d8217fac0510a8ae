#include <half-builtins/half-builtins.h>

extern "C" __attribute__((global)) void sine(hb_f16x2 *pair, hb_f16 *one) {
  *pair = __hb_sin_f16x2(*pair);
#if !defined(__NVPTX__) || __clang_major__ >= 19
  *one = __hb_sin_f16(*one);
#endif
}
