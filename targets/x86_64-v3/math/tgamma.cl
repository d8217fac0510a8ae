//===- tgamma.cl - From a table of 128 KiB --------------------------------===//

#include <lookup.h>

#if WIDTH == 1
#define tgamma computed_tgamma
#include_next <math/tgamma.cl>
#undef tgamma
#endif

TABULATE(tgamma, 0, 0x10000)

BUILTIN halfn tgamma(halfn x) { return LOOK_UP(tgamma, as_ushortn(x)); }
