//===- atanh.cl - From a table of 30 KiB ----------------------------------===//

#include <lookup.h>

#if WIDTH == 1
#define atanh computed_atanh
#include_next <math/atanh.cl>
#undef atanh
#endif

/// The half after 1 stands for all that give NaN.
enum { ATANH_LAST = 0x3c01 };
TABULATE(atanh, 0, ATANH_LAST + 1)

BUILTIN halfn atanh(halfn x) {
  shortn size = integer_min(magnitude(x), (shortn)ATANH_LAST);
  return xor_sign(LOOK_UP(atanh, as_ushortn(size)), x);
}
