//===- acosh.cl - From a table of 32 KiB ----------------------------------===//

#include <lookup.h>

#if WIDTH == 1
#define acosh computed_acosh
#include_next <math/acosh.cl>
#undef acosh
#endif

/// From 1 to the first NaN, which stands for all that give NaN.
enum {
  ACOSH_FIRST = 0x3c00,
  ACOSH_LAST = HALF_INFINITY_BITS + 1 - ACOSH_FIRST
};
TABULATE(acosh, ACOSH_FIRST, ACOSH_LAST + 1)

BUILTIN halfn acosh(halfn x) {
  return LOOK_UP(acosh, integer_min(as_ushortn(x) - (ushort)ACOSH_FIRST,
                                    (ushortn)ACOSH_LAST));
}
