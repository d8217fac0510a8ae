//===- asinh.cl - From a table of 64 KiB ----------------------------------===//

#include <lookup.h>

#if WIDTH == 1
#define asinh computed_asinh
#include_next <math/asinh.cl>
#undef asinh
#endif

TABULATE(asinh, 0, 0x8000)

BUILTIN halfn asinh(halfn x) {
  return xor_sign(LOOK_UP(asinh, as_ushortn(magnitude(x))), x);
}
